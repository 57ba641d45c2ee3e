#pragma once

#include <string_view>

#include "game/context.hpp"
#include "platform/rect.hpp"

// The words under a scene, which lie on the water.

namespace yesterself {

/// What the caption and the footer leave of the canvas.
Rect stageAboveCaption(const Ui& ui);
/// It fades in with its `age`, in seconds. `heading` may be empty.
void drawCaption(Context& context, std::string_view heading, std::string_view text, float age);
/// Covers a cut that was `age` seconds ago.
void fadeFromDark(const Context& context, float age);

}  // namespace yesterself
