#include "files/replay/replay_file.hpp"

#include <utility>

#include "files/disk/disk.hpp"

namespace yesterself {
namespace {

Replay replayOfTapes(Blueprint level, std::span<const Tape> tapes) {
  Replay replay{.level = std::move(level)};
  for (const Tape& tape : tapes) {
    replay.loops.push_back({.keys = tape});
  }
  return replay;
}

std::vector<StateChecks> checksOf(const Replay& replay) {
  std::vector<StateChecks> checks;
  checks.reserve(replay.loops.size());
  for (const ReplayLoop& loop : replay.loops) {
    checks.push_back(loop.checks);
  }
  return checks;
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

RunResult runReplay(const Level& level, const Replay& replay, std::span<const Tape> tapes,
                    RunOptions options) {
  return runReplayInSlices(level, replay, tapes, std::move(options)).finish();
}

Sliced<RunResult> runReplayInSlices(const Level& level, const Replay& replay,
                                    std::span<const Tape> tapes, RunOptions options) {
  const std::vector<StateChecks> checks = checksOf(replay);
  options.checks = checks;
  co_return co_await runTapesInSlices(level, replay.level.seed, tapes, options);
}

Sliced<RunResult> runReplayInSlices(const Replay& replay, std::span<const Tape> tapes) {
  const Level level{replay.level};
  const RunOptions options{.explain = false};
  co_return co_await runReplayInSlices(level, replay, tapes, options);
}

Sliced<Done> recordChecks(Replay& replay) {
  std::vector<Tape> tapes;
  tapes.reserve(replay.loops.size());
  for (const ReplayLoop& loop : replay.loops) {
    tapes.push_back(*loop.keys);
  }
  RunResult run = co_await runReplayInSlices(replay, tapes);
  for (std::size_t loop = 0; loop < run.checks.size() && loop < tapes.size(); ++loop) {
    replay.loops[loop].checks = std::move(run.checks[loop]);
  }
  co_return Done{};
}

Replay recordedReplay(Blueprint level, std::span<const Tape> tapes) {
  Replay replay = replayOfTapes(std::move(level), tapes);
  replay.ownSeed = true;
  recordChecks(replay).finish();
  return replay;
}

Replay solutionReplay(Blueprint level, const std::filesystem::path& levelFile,
                      std::span<const Tape> tapes) {
  Replay replay = replayOfTapes(std::move(level), tapes);
  replay.levelPath = pathText(levelFile.filename());
  return replay;
}

}  // namespace yesterself
