#pragma once

#include <optional>

#include "platform/canvas.hpp"
#include "view/palette.hpp"

namespace yesterself {

/// How the sky's picture is hung, which moves the Clock about.
struct SkyHanging {
  bool mirrored = false;
  float raised = 0.3F;  ///< Of what does not fit, the share that is lost at the top.
  bool close = false;   ///< Drawn larger, which leaves more to raise or lower it by.
};

/// A theme's sky, Clock, skyline and weather: behind a level, or behind a menu.
struct Backdrop {
  Rect area;
  float seconds = 0;  ///< For which the Clock has ticked and the weather has moved.
  /// How many pixels the foreground has moved left and up. The skyline follows it from afar.
  Vec2 scroll;
  bool calm = false;  ///< No parallax and still weather, for reduced motion.
  SkyHanging hanging;
  int variety = 0;  ///< Each number shows another stretch of the skyline.
  /// Its pictures are slow to paint, so for an area that changes they are painted at this size
  /// and stretched.
  Vec2 usualSize = area.size();
};

/// The middle of the Clock's dial, if the theme has one.
std::optional<Vec2> dialIn(const Theme& theme, const Rect& sky, SkyHanging hanging);

void drawBackdrop(Canvas& canvas, const Theme& theme, const Backdrop& backdrop);

}  // namespace yesterself
