#pragma once

#include "game/story/sights.hpp"
#include "platform/canvas.hpp"

// The sights that show why the mended Clock does not go.

namespace yesterself {

void drawRefusing(Canvas& canvas, const ShotMoment& moment, const Rect& stage);
/// Both `holding` and `relieving`.
void drawHolding(Canvas& canvas, const ShotMoment& moment, const Rect& stage);

}  // namespace yesterself
