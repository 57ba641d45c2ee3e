#pragma once

#include <string>

#include "game/saves/player_folder.hpp"
#include "game/world_map.hpp"

// A level gets a new key when it is renamed, moved or changed, and so did every level outside the
// campaign after the first release. This finds what was saved under its earlier keys.

namespace yesterself {

/// A record that says where the level's file is, and no more: to add to and `note`.
LevelProgress blankRecordOf(const MapLevel& entry);

/// The same puzzle gets its old score at once. A changed one gets a score only if the best replay
/// still wins it, which `saves` finds out over the next frames.
void inheritScores(PlayerFolder& saves, const MapPack& pack);

struct KeptLoops {
  std::string key;  ///< Under which they were found.
  Loaded<Replay> loops;
};

KeptLoops loopsLeftIn(const PlayerFolder& saves, const MapPack& pack, const MapLevel& entry);

}  // namespace yesterself
