#pragma once

#include <optional>

#include "platform/rect.hpp"

namespace yesterself {

/// Tells an input method where the text field in use is, in pixels, so that it offers its choices
/// beside that.
void placeInputMethod(const std::optional<Rect>& field, float density);

}  // namespace yesterself
