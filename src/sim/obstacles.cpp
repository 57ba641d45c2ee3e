#include "sim/obstacles.hpp"

#include <algorithm>

namespace yesterself {

bool Obstacles::block(const Box& box) const {
  const TileSpan columns = columnsOf(box);
  const TileSpan rows = rowsOf(box);
  for (int row = rows.first; row <= rows.last; ++row) {
    for (int column = columns.first; column <= columns.last; ++column) {
      if (at(column, row)) {
        return true;
      }
    }
  }
  return false;
}

// Inlined at each of its many calls, this rare case would slow the common one.
[[gnu::noinline]] Footing Obstacles::lookUp(int column, int row) const {
  const Cell cell = level.cell(column, row);
  const Tile tile{column, row};
  Footing solid;
  if ((cell & kWallCell) != 0 ||
      ((cell & kCrackedCell) != 0 && !std::ranges::binary_search(world.blasted, tile))) {
    solid = {Footing::On::tile};
  }
  for (const ThingId id : level.fixturesIn(column)) {
    if (!covers(level.area(id), centreOf(tile))) {
      continue;
    }
    const Footing fixture{Footing::On::fixture, static_cast<std::uint16_t>(id)};
    if (level.formOf(id) == Form::block) {
      return fixture;
    }
    if (!solid && level.formOf(id) == Form::barrier && isShut(id) &&
        !overlap(level.area(id), inside)) {
      solid = fixture;
    }
  }
  return solid;
}

bool Obstacles::isShut(ThingId id) const {
  return level.visit(id, [&]<class K>(const K& thing) {
    if constexpr (Bars<K>) {
      return thing.bars(world, id, self);
    } else {
      return false;
    }
  });
}

}  // namespace yesterself
