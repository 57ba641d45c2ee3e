#pragma once

#include <optional>

#include "sim/level.hpp"
#include "sim/world.hpp"

namespace yesterself {

/// The columns or rows that a box is in, both ends included.
struct TileSpan {
  int first = 0;
  int last = 0;
};

constexpr TileSpan columnsOf(const Box& box) {
  return {tileIndex(box.left), tileIndex(box.right - 1_sub)};
}
constexpr TileSpan rowsOf(const Box& box) {
  return {tileIndex(box.top), tileIndex(box.bottom - 1_sub)};
}

/// What is wall to one body now: tiles, closed doors, gates and conveyors.
struct Obstacles {
  const Level& level;
  const World& world;
  std::optional<SelfId> self;  ///< Gates are wall only to selves.
  Box inside;                  ///< A door or gate that overlaps this lets the body leave.

  /// What is solid in a tile, as the footing that it would give.
  Footing at(int column, int row) const {
    const Cell solid =
        level.cell(column, row) & (kWallCell | kCrackedCell | kBarrierCell | kBlockCell);
    if (solid == 0) {
      return {};
    }
    return solid == kWallCell ? Footing{Footing::On::tile} : lookUp(column, row);
  }

  bool block(const Box& box) const;
  /// Whether the thing is a door or a gate that is wall to this body.
  bool isShut(ThingId id) const;

 private:
  Footing lookUp(int column, int row) const;
};

}  // namespace yesterself
