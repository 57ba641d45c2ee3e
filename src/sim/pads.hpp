#pragma once

#include "sim/obstacles.hpp"
#include "sim/step_context.hpp"

namespace yesterself {

/// Visits, once each, the pads with this mark that a body with this outline stands on.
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
      if (level.markOf(id) == mark && area.bottom == body.bottom && !seenAlready &&
          overlapSideways(grown(area, -kTuning.padInset), body)) {
        visit(id);
      }
    }
  }
}

/// Lets the pads under a body feel it. `self` names it if it is one.
inline void treadOnPads(Step& step, Body& body, std::optional<SelfId> self) {
  if (!body.footing || !step.level.has(kTroddenCell)) {
    return;
  }
  forEachPadUnder(step.level, boxOf(body), kTroddenCell, [&](ThingId id) {
    step.level.visit(id, [&]<class K>(const K& pad) {
      if constexpr (Trodden<K>) {
        pad.tread(step, id, body, self);
      }
    });
  });
}

}  // namespace yesterself
