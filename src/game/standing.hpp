#pragma once

#include <cstddef>
#include <optional>

#include "files/saves/progress.hpp"
#include "game/world_map.hpp"

// How a player stands on the world map: what is won, what is open, and what comes next.

namespace yesterself {

/// So many levels of a world are open and not yet won, so that one hard puzzle blocks nothing.
inline constexpr int kOpenAtOnce = 3;

std::optional<Score> bestOf(const MapLevel& entry, const Progress& progress);
int winsIn(const MapPack& pack, const Progress& progress);
/// Its last level is won.
bool isFinished(const MapPack& pack, const Progress& progress);
/// The one that leads to the ending.
std::optional<std::size_t> lastWorld(const WorldMap& worldMap);
/// As far as their goals are known yet: see `workOnMedals`.
int medalsIn(const MapPack& pack, const Progress& progress);
int campaignMedals(const WorldMap& worldMap, const Progress& progress);
/// Does a slice of the work on the goals of the levels that are won. Returns whether there is more.
bool workOnMedals(const WorldMap& worldMap, const Progress& progress);
/// How many more wins the world before this one needs, before this one opens.
int winsToOpen(const WorldMap& worldMap, std::size_t pack, const Progress& progress);
/// A world after the first that has an opening.
bool beginsAct(const WorldMap& worldMap, std::size_t pack);
/// It begins an act, and the last level of the world before is not yet won.
bool awaitsTurn(const WorldMap& worldMap, std::size_t pack, const Progress& progress);
/// None of its levels is won, and the player was not last in one.
bool isUnvisited(const MapPack& pack, const Progress& progress);
bool isOpen(const WorldMap& worldMap, MapPlace id, const Progress& progress);

/// The first open level after this one that is not yet won, or failing that the first before it.
/// The campaign's worlds lead into each other; a pack leads nowhere else.
std::optional<MapPlace> nextLevel(const WorldMap& worldMap, MapPlace after,
                                  const Progress& progress);
/// Where the player left off, or what comes next if that was won.
MapPlace currentLevel(const WorldMap& worldMap, const Progress& progress);

}  // namespace yesterself
