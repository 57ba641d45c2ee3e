#pragma once

#include <functional>
#include <optional>
#include <string>

#include "game/play/desk/pointing.hpp"
#include "game/play/desk/time_axis.hpp"
#include "timeline/lane.hpp"
#include "ui/ui.hpp"

namespace yesterself {

struct LaneLook {
  Rect area;
  Colour colour;
  Ticks end;        ///< Of its track.
  Ticks faintFrom;  ///< What lies after this is an old future, or of a later loop.
  Ticks forecastFrom = kMaxLoopLength;  ///< What lies after this has not been played.
  bool plotted = false;                 ///< Its position is drawn above its presses.
  bool open = false;                    ///< The end of each wait has a grip.
  std::optional<WaitDrag> drag;
  /// Rich text for a span that has room for it. Left empty, there is only the symbol.
  std::function<std::string(const SignalSpan&, bool forecast)> label;
};

/// The band of a lane that holds its presses.
Rect stripOf(const Ui& ui, const LaneLook& look);

void drawLane(Ui& ui, const Lane& lane, const TimeAxis& axis, const LaneLook& look);

/// The mark of a death or a paradox.
void drawFailureMark(Ui& ui, FailureKind kind, Vec2 centre, float radius);

bool fitsAPlot(const Ui& ui, float laneHeight);

}  // namespace yesterself
