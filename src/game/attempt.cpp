#include "game/attempt.hpp"

#include <utility>

#include "files/disk/file_names.hpp"
#include "verdict/replay_tapes.hpp"

namespace yesterself {
namespace {

Sliced<Loaded<Attempt>> runAsFarAsItGoes(Loaded<Replay>& replay,
                                         const std::filesystem::path& file) {
  Loaded<Attempt> loaded;
  loaded.problems = std::move(replay.problems);
  if (!replay.value) {
    co_return loaded;
  }
  const Level level{replay.value->level};
  const std::vector<LoopScript> scripts = scriptsOf(*replay.value);
  CompiledLoops compiled = co_await compileLoopsInSlices(level, replay.value->level.seed, scripts);
  Attempt attempt{replay.value->level};
  if (compiled.failure) {
    attempt.brokenPlan = planProblem(file, *replay.value, compiled);
  }
  attempt.tapes = tapesUpToFailure(std::move(compiled));
  const RunResult run = co_await runReplayInSlices(*replay.value, attempt.tapes);
  attempt.time = run.world.tick;
  attempt.mismatch = run.mismatch;
  attempt.winningLoops = won(run.world) ? static_cast<int>(run.world.selves.size()) : 0;
  loaded.value = std::move(attempt);
  co_return loaded;
}

}  // namespace

Score scoreOf(const Attempt& win) { return {static_cast<int>(win.tapes.size()), win.time}; }

Replay replayOf(const Attempt& attempt) {
  Replay replay{.level = attempt.level, .ownSeed = true};
  for (const Tape& tape : attempt.tapes) {
    replay.loops.push_back({.keys = tape});
  }
  return replay;
}

bool holdsReplay(const std::filesystem::path& file) {
  const FileRole role = roleOf(file);
  return role == FileRole::level || role == FileRole::other ? looksLikeReplay(file)
                                                            : role != FileRole::pack;
}

Sliced<Loaded<Attempt>> attemptOf(Loaded<Replay> replay, std::filesystem::path file) {
  Loaded<Attempt> loaded = co_await runAsFarAsItGoes(replay, file);
  if (loaded.value && loaded.value->brokenPlan) {
    loaded.problems = {*loaded.value->brokenPlan};
    loaded.value.reset();
  }
  co_return loaded;
}

Sliced<Loaded<Attempt>> loadAttemptToShow(std::filesystem::path file) {
  Loaded<Replay> replay = loadReplay(file);
  co_return co_await runAsFarAsItGoes(replay, file);
}

Sliced<Loaded<Attempt>> loadAttempt(std::filesystem::path file, std::optional<Blueprint> level) {
  Loaded<Replay> replay = loadReplay(file, level);
  if (replay.value && level) {
    replay.value->level.rules = level->rules;
  }
  co_return co_await attemptOf(replay, file);
}

}  // namespace yesterself
