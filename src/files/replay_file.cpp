#include "files/replay_file.hpp"

#include <fmt/format.h>

#include <utility>

#include "files/disk.hpp"
#include "files/wording.hpp"

namespace yesterself {
namespace {

Replay replayOfTapes(Blueprint level, std::span<const Tape> tapes) {
  Replay replay{.level = std::move(level)};
  for (const Tape& tape : tapes) {
    replay.loops.push_back({.keys = tape});
  }
  return replay;
}

}  // namespace

std::vector<LoopScript> scriptsOf(const Replay& replay, Prefer prefer) {
  std::vector<LoopScript> scripts;
  for (const ReplayLoop& loop : replay.loops) {
    if (loop.plan && (!loop.keys || prefer == Prefer::plans)) {
      scripts.emplace_back(*loop.plan);
    } else {
      scripts.emplace_back(*loop.keys);
    }
  }
  return scripts;
}

Problem planProblem(const std::filesystem::path& path, const Replay& replay,
                    const CompiledLoops& compiled) {
  const std::size_t loop = compiled.tapes.size() - 1;
  const PlanFailure& failure = *compiled.failure;
  return {.file = pathText(path),
          .message =
              fmt::format("loop {}, step {} ({}), standing at {},{}: {}", loop + 1,
                          failure.step + 1, inQuotes((*replay.loops[loop].plan)[failure.step].text),
                          failure.at.x, failure.at.y, failure.reason)};
}

Loaded<std::vector<Tape>> tapesOf(const Replay& replay, const std::filesystem::path& path) {
  return tapesInSlices(replay, path).finish();
}

Sliced<Loaded<std::vector<Tape>>> tapesInSlices(const Replay& replay,
                                                const std::filesystem::path& path) {
  const Level level{replay.level};
  const std::vector<LoopScript> scripts = scriptsOf(replay);
  CompiledLoops compiled = co_await compileLoopsInSlices(level, replay.level.seed, scripts);
  Loaded<std::vector<Tape>> tapes;
  if (compiled.failure) {
    tapes.problems.push_back(planProblem(path, replay, compiled));
  } else {
    tapes.value = std::move(compiled.tapes);
  }
  co_return tapes;
}

RunResult runReplay(const Level& level, const Replay& replay, std::span<const Tape> tapes,
                    RunOptions options) {
  std::vector<StateChecks> checks;
  checks.reserve(replay.loops.size());
  for (const ReplayLoop& loop : replay.loops) {
    checks.push_back(loop.checks);
  }
  options.checks = checks;
  return runTapes(level, replay.level.seed, tapes, options);
}

Replay recordedReplay(Blueprint level, std::span<const Tape> tapes) {
  Replay replay = replayOfTapes(std::move(level), tapes);
  replay.ownSeed = true;
  RunResult run = runTapes(Level{replay.level}, replay.level.seed, tapes, {.explain = false});
  for (std::size_t loop = 0; loop < run.checks.size() && loop < tapes.size(); ++loop) {
    replay.loops[loop].checks = std::move(run.checks[loop]);
  }
  return replay;
}

Replay solutionReplay(Blueprint level, const std::filesystem::path& levelFile,
                      std::span<const Tape> tapes) {
  Replay replay = replayOfTapes(std::move(level), tapes);
  replay.levelPath = pathText(levelFile.filename());
  return replay;
}

}  // namespace yesterself
