#include <fmt/format.h>

#include <thread>

#include "cli/commands.hpp"
#include "cli/reporting.hpp"
#include "cli/thread_crew.hpp"
#include "cli/timekeeper.hpp"
#include "files/json/json_text.hpp"
#include "files/level/level_file.hpp"
#include "files/replay/replay_file.hpp"
#include "files/share/share_code.hpp"
#include "files/wording.hpp"
#include "search/solver.hpp"
#include "verdict/narration.hpp"

namespace yesterself {
namespace {

constexpr std::int64_t kSliceEffort = 60'000;
constexpr double kProgressInterval = 0.2;

/// Returns the seconds that it took.
double searchFor(Solver& solver, const Timekeeper& time, const Console& console) {
  ThreadCrew threads{std::thread::hardware_concurrency()};
  const Crew crew = [&](std::size_t count, const ThreadCrew::Job& job) { threads.run(count, job); };
  // With a win in hand, some time is kept for writing its plans.
  constexpr double kShareOnceWon = 0.8;
  const auto limit = [&] { return time.limit() * (solver.solution().empty() ? 1 : kShareOnceWon); };
  double seconds = 0;
  double nextReport = kProgressInterval;
  for (bool more = true; more && seconds < limit();) {
    more = solver.work(kSliceEffort, crew);
    seconds = time.now();
    if (console.terminal && seconds >= nextReport) {
      nextReport = seconds + kProgressInterval;
      const SolverProgress& progress = solver.progress();
      console.err << fmt::format("\r\033[K{:.0f} s: up to {}, {} arrangements tried", seconds,
                                 counted(progress.mostLoops, "loop"), progress.states)
                  << std::flush;
    }
  }
  console.err << (console.terminal ? "\r\033[K" : "");
  return seconds;
}

std::string thingText(const Level& level, ThingId id) {
  const Thing& thing = level.thing(id);
  return fmt::format("the {} at {}", infoOf(thing.kind).type, tileText(thing.at));
}

std::string hindranceText(const Level& level, const Hindrance& hindrance) {
  if (!hindrance.barrier) {
    return fmt::format("it got no nearer than {}", tileText(hindrance.nearest));
  }
  const std::string barrier = thingText(level, *hindrance.barrier);
  if (!hindrance.source) {
    return fmt::format("no self got past {}", barrier);
  }
  const std::string source = thingText(level, *hindrance.source);
  if (!hindrance.opened) {
    return fmt::format("nothing opened {}, which needs {}", barrier, source);
  }
  const bool held = level.formOf(*hindrance.source) == Form::pad;
  return fmt::format("nothing {} {} while a self passes {}", held ? "holds" : "works", source,
                     barrier);
}

std::string howFarItGot(const Solver& solver, const Level& level) {
  const std::optional<Hindrance> hindrance = solver.hindrance();
  if (!hindrance) {
    return "it took the core, but did not get every self home";
  }
  return fmt::format("{}: {}",
                     solver.progress().reachedCore ? "it took the core, but did not bring it back"
                                                   : "it never reached the core",
                     hindranceText(level, *hindrance));
}

std::string solveSentence(const Solver& solver, const Level& level, double seconds, bool timedOut) {
  const std::size_t loops = solver.solution().size();
  if (loops > 0) {
    const std::optional<int> par = level.blueprint().par;
    const bool underPar = par > static_cast<int>(loops);
    return fmt::format("solved in {} ({:.2f} s){}\n", counted(loops, "loop"), seconds,
                       underPar ? fmt::format(", under the par of {}", *par) : "");
  }
  const SolverProgress& progress = solver.progress();
  return fmt::format("none found: {} after {} with up to {} ({:.2f} s); {}\n",
                     timedOut ? "out of time" : "out of ideas",
                     counted(progress.states, "arrangement"), counted(progress.mostLoops, "loop"),
                     seconds, howFarItGot(solver, level));
}

std::string solveJson(const Solver& solver, double seconds) {
  const std::size_t loops = solver.solution().size();
  const SolverProgress& progress = solver.progress();
  return inlineObject({{"solved", jsonFlag(loops > 0)},
                       {"loops", loops > 0 ? std::to_string(loops) : "null"},
                       {"seconds", fmt::format("{:.3f}", seconds)},
                       {"tried_loops", std::to_string(progress.mostLoops)},
                       {"arrangements", std::to_string(progress.states)},
                       {"reached_core", jsonFlag(progress.reachedCore)}}) +
         '\n';
}

std::filesystem::path fullPath(const std::filesystem::path& path) {
  std::error_code ignored;
  return std::filesystem::absolute(path, ignored).lexically_normal();
}

}  // namespace

ExitStatus solveCommand(const SolveOptions& options, const Console& console) {
  const std::optional<LevelFile> file = reported(loadLevel(options.level), console);
  if (!file || wouldReplace(options.out, options.level, "the level itself", console)) {
    return ExitStatus::badInput;
  }
  const Blueprint& blueprint = file->blueprint;
  const Level level{blueprint};
  Timekeeper time{options.seconds, console};
  Solver solver{level, blueprint.seed, options.maxLoops};
  const double seconds = searchFor(solver, time, console);
  console.out << (options.json ? solveJson(solver, seconds)
                               : solveSentence(solver, level, seconds, seconds >= options.seconds));
  if (solver.solution().empty()) {
    return ExitStatus::failure;
  }
  if (!options.out) {
    return ExitStatus::success;
  }
  // A level's own solution follows the level as it is edited; any other replay stands alone.
  const bool own = !isShareCode(options.level) &&
                   fullPath(*options.out) == fullPath(solutionPathOf(options.level));
  Narration told{solver.solution(), std::vector<std::optional<Plan>>(solver.solution().size())};
  Sliced<Done> narrating = narrate(level, blueprint.seed, told);
  time.run(narrating, options.seconds, "writing plans");
  Replay replay = own ? solutionReplay(blueprint, options.level, told.tapes)
                      : recordedReplay(blueprint, told.tapes);
  for (std::size_t loop = 0; loop < told.plans.size(); ++loop) {
    replay.loops[loop].plan = std::move(told.plans[loop]);
  }
  return saved(*options.out, replayText(replay), console) ? ExitStatus::success
                                                          : ExitStatus::badInput;
}

}  // namespace yesterself
