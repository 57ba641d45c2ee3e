#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "game/medals.hpp"
#include "game/play_request.hpp"
#include "game/world_map.hpp"

// The replays that the game reads and keeps: solutions, wins, and loops left unfinished.

namespace yesterself {

Score scoreOf(const Attempt& win);

/// By its name, or if that does not tell, by what is in it.
bool holdsReplay(const std::filesystem::path& file);
/// A replay's level and tapes, with its plans turned into keys.
Loaded<Attempt> loadAttempt(const std::filesystem::path& replay);

bool hasSolution(const MapLevel& entry);
/// On the level as the level has it.
Loaded<Attempt> solutionOf(const MapLevel& entry);
/// Runs the level's solution, to learn its time.
Goals goalsOf(const MapLevel& entry);

/// Where every win is kept, if anything is.
std::optional<std::filesystem::path> winsFolder(const Context& context);
/// Saves the win as a replay, and the progress. Failures are shown.
void keepWin(Context& context, const MapLevel& entry, const Attempt& win, bool best);
/// Saves the loops for the next visit. With none, it forgets those that were kept.
void keepLoops(Context& context, const MapLevel& entry, const Attempt& attempt);
std::vector<Tape> keptLoops(Context& context, const MapLevel& entry);

}  // namespace yesterself
