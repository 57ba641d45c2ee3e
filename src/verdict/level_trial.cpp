#include "verdict/level_trial.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "files/disk/disk.hpp"
#include "files/disk/file_names.hpp"
#include "files/replay/result_json.hpp"
#include "files/wording.hpp"
#include "search/plan_slack.hpp"
#include "search/plan_sweep.hpp"
#include "search/probes.hpp"
#include "verdict/replay_tapes.hpp"
#include "verdict/test_faults.hpp"

namespace yesterself {
namespace {

// In ticks for each level, so that a verdict does not depend on the machine.
constexpr std::int64_t kSweepEffort = 400'000;
constexpr std::int64_t kStrictEffort = 8'000'000;

bool hasPlan(const ReplayLoop& loop) { return loop.plan.has_value(); }

std::string retimingText(const Replay& replay, const Retiming& change) {
  const double seconds = abs(change.by).count / double{(1_seconds).count};
  const bool later = change.by > 0_ticks;
  const std::size_t loop = indexOf(change.place.loop) + 1;
  switch (change.kind) {
    case Retiming::Kind::wholePlan:
      return fmt::format("all of loop {} comes {:.3g} s later", loop, seconds);
    case Retiming::Kind::stepTime:
      return fmt::format("{} takes {:.3g} s {}", stepText(replay, change.place), seconds,
                         later ? "more" : "less");
    case Retiming::Kind::pauseBefore:
      return fmt::format("{} starts {:.3g} s later", stepText(replay, change.place), seconds);
    case Retiming::Kind::keysFrom:
      break;
  }
  return fmt::format("the keys of loop {} from tick {} on come {} {}", loop, change.clock.count,
                     counted(static_cast<std::size_t>(abs(change.by).count), "tick"),
                     later ? "later" : "sooner");
}

std::vector<StepPlace> stepsIntoWalls(const Level& level, std::span<const LoopScript> loops) {
  std::vector<StepPlace> places;
  for (std::size_t loop = 0; loop < loops.size(); ++loop) {
    const Plan* plan = std::get_if<Plan>(&loops[loop]);
    for (std::size_t step = 0; plan != nullptr && step < plan->size(); ++step) {
      if (aimsIntoWall(level, (*plan)[step])) {
        places.push_back({static_cast<LoopId>(loop), step});
      }
    }
  }
  return places;
}

}  // namespace

LevelTrial::LevelTrial(std::filesystem::path path, Blueprint level, Rigour rigour,
                       Findings& findings)
    : path_(std::move(path)),
      solutionPath_(solutionPathOf(path_)),
      level_(std::move(level)),
      rigour_(rigour),
      findings_(findings) {}

Sliced<Done> LevelTrial::runReplays() {
  const std::vector<std::filesystem::path> paths = bypassPathsOf(path_);
  for (const std::filesystem::path& path : paths) {
    co_await run(path, loadReplay(path, level_.blueprint()));
  }
  if (!isFile(solutionPath_)) {
    if (rigour_.strict || rigour_.slack || rigour_.idle) {
      report(Finding::Kind::noSolution, path_,
             "there is no solution to try; write " + pathText(solutionPath_.filename()));
    }
  } else {
    co_await run(solutionPath_, loadReplay(solutionPath_, level_.blueprint()));
  }
  co_return Done{};
}

Sliced<Done> LevelTrial::run(std::filesystem::path path, Loaded<Replay> replay) {
  findings_.problems.insert(findings_.problems.end(), replay.problems.begin(),
                            replay.problems.end());
  if (replay.value && roleOf(path) == FileRole::solution) {
    co_await runSolution(std::move(*replay.value));
  } else if (replay.value) {
    bypasses_.push_back({std::move(path), std::move(*replay.value)});
    co_await runBypass(bypasses_.back());
  }
  co_return Done{};
}

std::vector<LevelTrial::Search> LevelTrial::searches() {
  std::vector<Search> searches;
  const std::int64_t effort = rigour_.strict ? kStrictEffort : kSweepEffort;
  for (Bypass& bypass : bypasses_) {
    if (bypass.closed && bypass.replay.sweep) {
      searches.push_back({"the sweep of " + pathText(bypass.path.filename()),
                          sweep(bypass, effort / std::ssize(bypasses_))});
    }
  }
  const std::optional<int> par = level_.blueprint().par;
  if (rigour_.strict && par > 1 && (win_.empty() || std::ssize(win_) == par)) {
    searches.push_back({"the search for a win under par", seekUnderPar(*par)});
  }
  for (std::size_t id = 0; rigour_.idle && !win_.empty() && id < level_.things().size(); ++id) {
    searches.push_back(
        {fmt::format("the trial without things[{}]", id), tryWithout(static_cast<ThingId>(id))});
  }
  return searches;
}

std::string LevelTrial::summary() const {
  const auto closed = std::ranges::count(bypasses_, true, &Bypass::closed);
  return (win_.empty() ? "no solution yet" : "the solution wins") +
         (bypasses_.empty() ? "" : fmt::format(", shortcuts closed: {}", closed));
}

void LevelTrial::report(Finding::Kind kind, const std::filesystem::path& file,
                        std::string message) {
  findings_.found.push_back({kind, file, std::move(message)});
}

Sliced<Done> LevelTrial::runBypass(Bypass& bypass) {
  const Seed seed = bypass.replay.level.seed;
  const std::vector<LoopScript> scripts = scriptsOf(bypass.replay);
  const PlanOptions asWritten;
  // Under the rules that a player gets, and under those that it names.
  bypass.compiled = co_await compileLoopsInSlices(level_, seed, scripts, asWritten);
  bool wins = co_await tapesWinInSlices(level_, seed, bypass.compiled.tapes);
  if (!wins && bypass.replay.level.rules != level_.rules()) {
    const Level older{bypass.replay.level};
    const CompiledLoops compiled = co_await compileLoopsInSlices(older, seed, scripts, asWritten);
    wins = co_await tapesWinInSlices(older, seed, compiled.tapes);
  }
  if (wins) {
    report(Finding::Kind::shortcutWins, bypass.path, "this shortcut wins");
    co_return Done{};
  }
  const std::vector<StepPlace> walled = stepsIntoWalls(level_, scripts);
  for (const StepPlace place : walled) {
    report(Finding::Kind::aimsIntoWall, bypass.path,
           stepText(bypass.replay, place) +
               " aims into a wall, so the shortcut is never tried; name the tile that the self "
               "stands in, above the floor");
  }
  bypass.closed = walled.empty();
  co_return Done{};
}

Sliced<Done> LevelTrial::runSolution(Replay solution) {
  const Verdict verdict = co_await verdictOnSolution(solution);
  for (const std::string& fault : verdict.faults) {
    report(Finding::Kind::solutionFails, solutionPath_, fault);
  }
  if (!verdict.faults.empty()) {
    co_return Done{};
  }
  solution.level.rules = level_.rules();
  win_ = verdict.compiled.tapes;
  win_.resize(indexOf(verdict.run.loop) + 1);
  winSeed_ = solution.level.seed;
  if (solution.level.par > std::ssize(win_)) {
    report(Finding::Kind::parTooHigh, path_,
           fmt::format("par is {}, but the solution wins in {}", *solution.level.par,
                       counted(win_.size(), "loop")));
  }
  co_await tryPlans(solution, verdict.compiled);
  if (rigour_.slack) {
    co_await trySlack(solution);
  }
  co_return Done{};
}

/// Where a loop has keys as well, they were played and its plan was not.
Sliced<Done> LevelTrial::tryPlans(const Replay& solution, const CompiledLoops& played) {
  CompiledLoops planned = played;
  if (std::ranges::any_of(solution.loops,
                          [](const auto& loop) { return loop.plan && loop.keys; })) {
    const std::vector<LoopScript> scripts = scriptsOf(solution, Prefer::plans);
    const PlanOptions asWritten;
    planned = co_await compileLoopsInSlices(level_, winSeed_, scripts, asWritten);
    const bool wins = co_await tapesWinInSlices(level_, winSeed_, planned.tapes);
    if (!wins) {
      const std::string why = co_await failureOf(solution, planned);
      report(Finding::Kind::stalePlan, solutionPath_, "its keys win, but its plans do not: " + why);
    }
  }
  const std::vector<StepPlace> empty = co_await emptySteps(level_, winSeed_, planned);
  for (const StepPlace place : empty) {
    report(Finding::Kind::emptyStep, solutionPath_,
           stepText(solution, place) + " does nothing in any loop");
  }
  co_return Done{};
}

Sliced<Done> LevelTrial::trySlack(const Replay& solution) {
  const std::vector<LoopScript> scripts = scriptsOf(solution, Prefer::plans);
  const bool somePlans = std::ranges::any_of(solution.loops, hasPlan);
  std::optional<CompiledLoops> late;
  Finding::Kind kind = Finding::Kind::noSlack;
  if (somePlans) {
    late = co_await runWithoutSlack(level_, winSeed_, scripts, Late::plans);
  }
  if (!late && !std::ranges::all_of(solution.loops, hasPlan)) {
    late = co_await runWithoutSlack(level_, winSeed_, scripts, Late::plansAndKeys);
    kind = somePlans ? Finding::Kind::keysLackSlack : kind;
  }
  if (late) {
    const std::string why = co_await failureOf(solution, *late);
    report(kind, solutionPath_, "no slack: with steps up to a quarter of a second late, " + why);
  }
  co_return Done{};
}

Sliced<std::string> LevelTrial::failureOf(const Replay& replay,
                                          const CompiledLoops& compiled) const {
  if (compiled.failure) {
    co_return planProblem(path_, replay, compiled).message;
  }
  const RunOptions explained;
  const RunResult run =
      co_await runTapesInSlices(level_, replay.level.seed, compiled.tapes, explained);
  co_return resultSentence(level_, run);
}

Sliced<Done> LevelTrial::sweep(Bypass& bypass, std::int64_t effort) {
  const std::vector<LoopScript> scripts = scriptsOf(bypass.replay);
  const std::optional<Retiming> win =
      co_await sweepTimings(level_, bypass.replay.level.seed, scripts, bypass.compiled, effort);
  if (win) {
    bypass.closed = false;
    report(
        Finding::Kind::retimedShortcutWins, bypass.path,
        fmt::format(R"(this shortcut wins if {}; if it is only about timing, add "sweep": false)",
                    retimingText(bypass.replay, *win)));
  }
  co_return Done{};
}

Sliced<Done> LevelTrial::seekUnderPar(int par) {
  const std::vector<Tape> win =
      co_await winInFewer(level_, level_.blueprint().seed, par, kStrictEffort);
  if (!win.empty()) {
    report(Finding::Kind::parTooHigh, path_,
           fmt::format("par is {}, but the solver wins in {}; `solve --out` saves how", par,
                       counted(win.size(), "loop")));
  }
  co_return Done{};
}

Sliced<Done> LevelTrial::tryWithout(ThingId id) {
  std::vector<std::vector<LoopScript>> shortcuts(bypasses_.size());
  std::ranges::transform(bypasses_, shortcuts.begin(),
                         [](const Bypass& bypass) { return scriptsOf(bypass.replay); });
  const bool idle = co_await isIdle(level_, winSeed_, id, win_, shortcuts);
  if (idle) {
    const Thing& thing = level_.thing(id);
    report(Finding::Kind::idleThing, solutionPath_,
           fmt::format("things[{}], the {} at {}, is idle: without it the solution still wins, and "
                       "no shortcut was found",
                       indexOf(id), infoOf(thing.kind).type, tileText(thing.at)));
  }
  co_return Done{};
}

}  // namespace yesterself
