#pragma once

#include <cstddef>
#include <map>
#include <optional>

#include "game/saves/player_folder.hpp"
#include "game/world_map.hpp"

namespace yesterself {

/// How many loops are kept in each level that was left unfinished.
using LoopsLeft = std::map<MapPlace, int>;

/// It reads the player's folder.
LoopsLeft loopsLeftOn(const WorldMap& worldMap, const PlayerFolder& saves);

/// The player's totals in the whole campaign, or in one pack outside it.
struct MapTotals {
  int levels = 0;  ///< Without the bonus rooms.
  int won = 0;
  int medals = 0;
  int unfinished = 0;
  std::optional<int> nextBonus;  ///< The medals that the next bonus room asks for.
};

MapTotals totalsAt(const WorldMap& worldMap, std::size_t pack, const Progress& progress,
                   const LoopsLeft& loopsLeft);

}  // namespace yesterself
