#pragma once

#include "platform/canvas.hpp"

namespace yesterself {

/// Blurs all that is drawn, as frosted glass would, until no text can be read, and lays `tint`
/// over it. It takes several frames' time, so keep the result.
void frost(Canvas& canvas, Colour tint);

}  // namespace yesterself
