#pragma once

#include "platform/canvas.hpp"

namespace yesterself {

/// All that is drawn, blurred as by frosted glass until no text can be read, under `tint`.
/// The picture is small, and is meant to be stretched over the canvas.
Picture frosted(const Canvas& canvas, Colour tint);

}  // namespace yesterself
