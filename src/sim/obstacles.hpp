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

/// All that is marked in the tiles of a box no larger than one.
inline Cell cellsIn(const Level& level, const Box& box) {
  const TileSpan columns = columnsOf(box);
  const TileSpan rows = rowsOf(box);
  return level.cell(columns.first, rows.first) | level.cell(columns.last, rows.first) |
         level.cell(columns.first, rows.last) | level.cell(columns.last, rows.last);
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
        level.cell(column, row) & (kWallCell | kCrackedCell | kBarrierCell | kConveyorCell);
    if (solid == 0) {
      return {};
    }
    return solid == kWallCell ? Footing{Footing::On::tile} : lookUp(column, row);
  }

  bool block(const Box& box) const;

 private:
  Footing lookUp(int column, int row) const;
  bool isShut(ThingId id) const;
};

}  // namespace yesterself
