#pragma once

#include "game/play/time_axis.hpp"
#include "timeline/lane.hpp"
#include "ui/ui.hpp"

namespace yesterself {

struct LaneLook {
  Rect area;
  Colour colour;
  Ticks end;             ///< Of its track.
  Ticks faintFrom;       ///< What lies after this is an old future, or of a later loop.
  bool plotted = false;  ///< Its position is drawn above its presses.
};

void drawLane(Ui& ui, const Lane& lane, const TimeAxis& axis, const LaneLook& look);

/// The mark of a death or a paradox.
void drawFailureMark(Ui& ui, FailureKind kind, Vec2 centre, float radius);

}  // namespace yesterself
