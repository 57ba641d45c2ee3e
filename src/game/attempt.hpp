#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "files/replay/replay_file.hpp"
#include "files/saves/progress.hpp"
#include "timeline/run.hpp"

namespace yesterself {

/// A level and the loops played in it so far.
struct Attempt {
  Blueprint level;  ///< As it is now, after any reload. Its seed is the one in use.
  std::vector<Tape> tapes;
  Ticks time;                         ///< Of a win: the tick at which the last self got home.
  std::optional<Mismatch> mismatch;   ///< Of a replay that no longer goes as it was recorded.
  int winningLoops = 0;               ///< How many loops a replay took to win, if it does.
  std::optional<Problem> brokenPlan;  ///< The step at which the tapes stop short.
};

Score scoreOf(const Attempt& win);
/// Its keys as a replay that plays anywhere, as yet without checks.
Replay replayOf(const Attempt& attempt);

/// By its name, or if that does not tell, by what is in it.
bool holdsReplay(const std::filesystem::path& file);
/// Turns the replay's plans into keys and runs it, to learn how it ends. `file` is for messages.
Sliced<Loaded<Attempt>> attemptOf(Loaded<Replay> replay, std::filesystem::path file);
/// The same for one that is only to be looked at: a plan that fails goes as far as it can.
Sliced<Loaded<Attempt>> loadAttemptToShow(std::filesystem::path file);
/// With `level`, it runs on that, and under its rules.
Sliced<Loaded<Attempt>> loadAttempt(std::filesystem::path file,
                                    std::optional<Blueprint> level = {});

}  // namespace yesterself
