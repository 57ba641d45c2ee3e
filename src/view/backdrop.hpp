#pragma once

#include "platform/canvas.hpp"
#include "view/palette.hpp"

namespace yesterself {

/// A theme's sky, Clock, skyline and weather: behind a level, or behind a menu.
struct Backdrop {
  Rect area;
  float seconds = 0;  ///< For which the Clock has ticked and the weather has moved.
  /// How many pixels the foreground has moved left and up. The skyline follows it from afar.
  Vec2 scroll;
  bool calm = false;      ///< No parallax and still weather, for reduced motion.
  bool mirrored = false;  ///< The sky, which puts the Clock on the other side.
  int variety = 0;        ///< Each number shows another stretch of the skyline.
  /// Its pictures are slow to paint, so for an area that changes they are painted at this size
  /// and stretched.
  Vec2 usualSize = area.size();
};

void drawBackdrop(Canvas& canvas, const Theme& theme, const Backdrop& backdrop);

}  // namespace yesterself
