#pragma once

#include <vector>

#include "sim/level.hpp"

namespace yesterself {

/// A place to stand, and the way to look from it.
struct Post {
  Tile tile;
  Facing facing = Facing::right;
  auto operator<=>(const Post&) const = default;
};

/// The places in a level at which a self or a load could be of use.
struct Spots {
  explicit Spots(const Level& level);

  std::vector<Tile> plates;
  std::vector<Tile> steps;      ///< Below something too high to jump to alone.
  std::vector<Tile> doorsteps;  ///< Beside doors, gates and beams.
  std::vector<Tile> targets;    ///< For loads only: in beams, and beside cracked wall.
  std::vector<Post> throws;
};

}  // namespace yesterself
