#pragma once

#include "platform/canvas.hpp"
#include "view/palette.hpp"

namespace yesterself {

/// A theme's sky, great clock and skyline: behind a level, or behind a menu.
class Backdrop {
 public:
  /// Covers `area`. The clock shows `seconds`. `scroll` is how many pixels the foreground has moved
  /// left and up; the skyline follows it from afar.
  void draw(Canvas& canvas, const Theme& theme, const Rect& area, float seconds, Vec2 scroll = {});
  /// The same with no parallax and no drifting motes, for reduced motion.
  void drawCalm(Canvas& canvas, const Theme& theme, const Rect& area, float seconds);

 private:
  void drawLayers(Canvas& canvas, const Theme& theme, const Rect& area, float seconds, Vec2 scroll);

  const Theme* theme_ = nullptr;
  Image sky_;
  Image skyline_;
};

}  // namespace yesterself
