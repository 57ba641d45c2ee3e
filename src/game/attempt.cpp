#include "game/attempt.hpp"

#include <utility>

#include "files/file_names.hpp"
#include "verdict/replay_tapes.hpp"

namespace yesterself {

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
  Loaded<Attempt> loaded;
  loaded.problems = std::move(replay.problems);
  if (!replay.value) {
    co_return loaded;
  }
  Loaded<std::vector<Tape>> tapes = co_await tapesInSlices(*replay.value, file);
  if (!tapes.value) {
    loaded.problems = std::move(tapes.problems);
    co_return loaded;
  }
  const RunResult run = co_await runReplayInSlices(*replay.value, *tapes.value);
  const int winningLoops = won(run.world) ? static_cast<int>(run.world.selves.size()) : 0;
  loaded.value = Attempt{std::move(replay.value->level), std::move(*tapes.value), run.world.tick,
                         run.mismatch, winningLoops};
  co_return loaded;
}

Sliced<Loaded<Attempt>> loadAttempt(std::filesystem::path file, std::optional<Blueprint> level) {
  Loaded<Replay> replay = loadReplay(file, level);
  if (replay.value && level) {
    replay.value->level.rules = level->rules;
  }
  co_return co_await attemptOf(replay, file);
}

}  // namespace yesterself
