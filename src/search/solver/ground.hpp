#pragma once

#include <cstdint>
#include <vector>

#include "search/distance_field.hpp"
#include "search/solver/atlas.hpp"
#include "sim/level.hpp"

namespace yesterself::solving {

/// The worth of what an author has put there for the purpose, such as a plate. Bare floor is 1.
inline constexpr std::uint8_t kWorthOfAFitting = 50;

/// How many tiles sideways a jump from the top of a tower is aimed.
inline constexpr int kFarthestFromATower = 4;

/// What the solver knows of one tile before anything has moved.
struct Plot {
  bool wall = false;
  bool floored = false;
  bool ladder = false;
  bool deadly = false;
  bool launches = false;
  bool weighs = false;
  bool mayShut = false;    ///< It is wall in some worlds: a door, a gate or cracked wall.
  bool underALip = false;  ///< Something out of reach is above it.
  bool byCracks = false;   ///< Cracked wall is next to it.
  bool mayBear = false;    ///< The tile under it is.
  /// How likely it is to be worth standing in, and worth leaving a load in.
  std::uint8_t forSelf = 1;
  std::uint8_t forLoad = 1;
  /// The first tile of the stretch that a self can walk or climb from here with nothing between,
  /// and of the part of that in which one tile is as good as another.
  TileId stretch = 0;
  TileId spot = 0;
};

/// What every search of one level shares. It does not change.
struct Ground {
  /// `searched` must outlive it.
  explicit Ground(const Level& searched);

  /// Outside the map is wall.
  const Plot& at(Tile tile) const {
    static constexpr Plot kOutside{.wall = true};
    return level.map().contains(tile) ? plots[atlas.idOf(tile)] : kOutside;
  }

  const Level& level;
  Atlas atlas;
  std::vector<Plot> plots;  ///< By `TileId`.
  DistanceField toCore;
  DistanceField toPod;
  std::vector<ThingId> clickable;
  /// Whether a loop can leave anything to the next but its keys.
  bool carriesOver;
};

}  // namespace yesterself::solving
