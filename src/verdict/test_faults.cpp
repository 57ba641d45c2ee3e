#include "verdict/test_faults.hpp"

#include <fmt/format.h>

#include <utility>

#include "files/disk/file_names.hpp"
#include "files/replay/result_json.hpp"
#include "files/share/share_code.hpp"
#include "verdict/replay_tapes.hpp"
#include "verdict/stage_faults.hpp"

namespace yesterself {
namespace {

Sliced<Verdict> verdictAs(FileRole role, const Replay& replay) {
  const Level level{replay.level};
  const std::vector<LoopScript> scripts = scriptsOf(replay);
  const PlanOptions asWritten;
  const RunOptions explained;
  Verdict verdict;
  verdict.rules = replay.level.rules;
  auto& faults = verdict.faults;
  verdict.compiled = co_await compileLoopsInSlices(level, replay.level.seed, scripts, asWritten);
  verdict.run = co_await runReplayInSlices(level, replay, verdict.compiled.tapes, explained);
  if (verdict.compiled.failure) {
    faults.push_back(planProblem({}, replay, verdict.compiled).message);
    co_return verdict;
  }
  if (verdict.run.mismatch) {
    faults.push_back(mismatchSentence(*verdict.run.mismatch));
  }
  if (role == FileRole::solution) {
    const int loops = static_cast<int>(verdict.run.loop) + 1;
    if (verdict.run.outcome != Outcome::won) {
      faults.push_back("expected a win, got " + resultSentence(level, verdict.run));
    } else if (loops > replay.level.par.value_or(loops)) {
      faults.push_back(fmt::format("wins in {} loops, but par is {}", loops, *replay.level.par));
    }
  }
  const std::vector<std::string> unmet =
      co_await faultsOfStages(level, replay, verdict.compiled.tapes);
  faults.insert(faults.end(), unmet.begin(), unmet.end());
  co_return verdict;
}

}  // namespace

Loaded<Replay> loadTest(const std::filesystem::path& path) {
  Loaded<Replay> replay = loadReplay(path);
  if (replay.value && replay.value->expectations.empty() && roleOf(path) != FileRole::solution &&
      !isShareCode(path)) {
    replay.problems.push_back(
        {shownName(path), "expect",
         R"(missing; add some part of a result, such as {"outcome": "won"})"});
    replay.value.reset();
  }
  return replay;
}

Sliced<Verdict> verdictOnTest(Replay replay, std::filesystem::path path) {
  co_return co_await verdictAs(roleOf(path), replay);
}

std::vector<std::string> faultsOfTest(const Replay& replay, const std::filesystem::path& path) {
  return verdictAs(roleOf(path), replay).finish().faults;
}

Sliced<Verdict> verdictOnSolution(Replay solution) {
  Verdict verdict = co_await verdictAs(FileRole::solution, solution);
  if (!verdict.faults.empty() || solution.level.rules == kNewestRules) {
    co_return verdict;
  }
  // Its checks and expectations belong to its own rules.
  solution.level.rules = kNewestRules;
  solution.expectations.clear();
  for (ReplayLoop& loop : solution.loops) {
    loop.checks.clear();
  }
  verdict = co_await verdictAs(FileRole::solution, solution);
  for (std::string& fault : verdict.faults) {
    fault.insert(
        0, fmt::format("under rules {}, which players get, ", static_cast<int>(kNewestRules)));
  }
  co_return verdict;
}

}  // namespace yesterself
