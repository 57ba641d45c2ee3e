#pragma once

#include "platform/canvas.hpp"
#include "view/palette.hpp"

namespace yesterself {

/// A theme's sky, great clock and skyline: behind a level, or behind a menu.
struct Backdrop {
  Rect area;
  float seconds = 0;  ///< On the clock.
  /// How many pixels the foreground has moved left and up. The skyline follows it from afar.
  Vec2 scroll;
  bool calm = false;  ///< No parallax and no drifting motes, for reduced motion.
  /// Its pictures are slow to paint, so for an area that changes they are painted at this size
  /// and stretched.
  Vec2 usualSize = area.size();
};

void drawBackdrop(Canvas& canvas, const Theme& theme, const Backdrop& backdrop);

}  // namespace yesterself
