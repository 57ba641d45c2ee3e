#include "verdict/test_faults.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "files/file_names.hpp"
#include "files/result_json.hpp"
#include "verdict/replay_tapes.hpp"

namespace yesterself {
namespace {

using Faults = std::vector<std::string>;

Faults faultsOfStage(const Level& level, const Expectation& stage, const RunResult& result) {
  Faults faults = differences(stage, resultJson(level, result));
  if (faults.empty()) {
    return faults;
  }
  if (stage.until) {
    for (std::string& line : faults) {
      line.insert(0, fmt::format("at tick {}, ", stage.until->count));
    }
  }
  faults.push_back("the run was " + resultSentence(level, result));
  return faults;
}

/// By stage. One more run passes through all those that name a tick.
std::vector<Faults> faultsOfStages(const Level& level, const Replay& replay,
                                   std::span<const Tape> tapes, const RunResult& whole) {
  const std::vector<Expectation>& stages = replay.expectations;
  std::vector<Faults> faults(stages.size());
  std::multimap<Ticks, std::size_t> waiting;
  for (std::size_t index = 0; index < stages.size(); ++index) {
    if (stages[index].until) {
      waiting.emplace(*stages[index].until, index);
    } else {
      faults[index] = faultsOfStage(level, stages[index], whole);
    }
  }
  const auto judgeUpTo = [&](Ticks tick, const RunResult& result) {
    for (; !waiting.empty() && waiting.begin()->first <= tick; waiting.erase(waiting.begin())) {
      const std::size_t index = waiting.begin()->second;
      faults[index] = faultsOfStage(level, stages[index], result);
    }
  };
  if (!waiting.empty()) {
    const Ticks last = waiting.rbegin()->first;
    const auto onTick = [&](const RunResult& now) { judgeUpTo(now.world.tick, now); };
    judgeUpTo(last, runReplay(level, replay, tapes, {.until = last, .onTick = onTick}));
  }
  return faults;
}

}  // namespace

std::vector<std::string> faultsOfTest(const Replay& replay, const std::filesystem::path& path) {
  const Level level{replay.level};
  const CompiledLoops compiled = compileLoops(level, replay.level.seed, scriptsOf(replay));
  if (compiled.failure) {
    return {planProblem(path, replay, compiled).message};
  }
  std::vector<std::string> faults;
  const RunResult whole = runReplay(level, replay, compiled.tapes);
  if (whole.mismatch) {
    faults.push_back(mismatchSentence(*whole.mismatch));
  }
  if (roleOf(path) == FileRole::solution) {
    const int loops = static_cast<int>(whole.loop) + 1;
    if (whole.outcome != Outcome::won) {
      faults.push_back("expected a win, got " + resultSentence(level, whole));
    } else if (loops > replay.level.par.value_or(loops)) {
      faults.push_back(fmt::format("wins in {} loops, but par is {}", loops, *replay.level.par));
    }
  }
  for (const Faults& stage : faultsOfStages(level, replay, compiled.tapes, whole)) {
    faults.insert(faults.end(), stage.begin(), stage.end());
  }
  return faults;
}

std::vector<std::string> faultsUnderNewestRules(Replay solution,
                                                const std::filesystem::path& path) {
  if (solution.level.rules == kNewestRules) {
    return {};
  }
  solution.level.rules = kNewestRules;
  solution.expectations.clear();
  for (ReplayLoop& loop : solution.loops) {
    loop.checks.clear();
  }
  Faults faults = faultsOfTest(solution, path);
  for (std::string& fault : faults) {
    fault.insert(
        0, fmt::format("under rules {}, which players get, ", static_cast<int>(kNewestRules)));
  }
  return faults;
}

}  // namespace yesterself
