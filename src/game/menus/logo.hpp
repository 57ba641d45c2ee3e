#pragma once

#include "platform/canvas.hpp"

namespace yesterself {

/// The game's name, trailed by two past selves of its own, as large as fits the middle of `box`.
/// `seconds` makes them sway.
void drawLogo(Canvas& canvas, const Rect& box, float seconds);

}  // namespace yesterself
