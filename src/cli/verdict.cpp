#include "cli/verdict.hpp"

#include <fmt/format.h>

#include "files/file_names.hpp"
#include "files/result_json.hpp"

namespace yesterself {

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
  for (const Expectation& stage : replay.expectations) {
    const RunResult result =
        stage.until ? runReplay(level, replay, compiled.tapes, {.until = stage.until}) : whole;
    const std::string prefix = stage.until ? fmt::format("at tick {}, ", stage.until->count) : "";
    const std::vector<std::string> lines = differences(stage, resultJson(level, result));
    for (const std::string& line : lines) {
      faults.push_back(prefix + line);
    }
    if (!lines.empty()) {
      faults.push_back("the run was " + resultSentence(level, result));
    }
  }
  return faults;
}

}  // namespace yesterself
