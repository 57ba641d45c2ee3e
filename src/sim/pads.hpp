#pragma once

#include "sim/obstacles.hpp"

namespace yesterself {

/// Visits, once each, the plates or springs that a body with this outline stands on.
template <class Pad>
void forEachPadUnder(const Level& level, const Box& body, Cell mark, auto visit) {
  const TileSpan columns = columnsOf(body);
  const int row = tileIndex(body.bottom) - 1;
  if (((level.cell(columns.first, row) | level.cell(columns.last, row)) & mark) == 0) {
    return;
  }
  for (int column = columns.first; column <= columns.last; ++column) {
    if ((level.cell(column, row) & mark) == 0) {
      continue;
    }
    for (const ThingId id : level.fixturesIn(column)) {
      const Box& area = level.area(id);
      const bool seenAlready = column != columns.first && area.left < tileEdge(column);
      if (level.is<Pad>(id) && area.bottom == body.bottom && !seenAlready &&
          overlapSideways(grown(area, -kTuning.padInset), body)) {
        visit(id);
      }
    }
  }
}

}  // namespace yesterself
