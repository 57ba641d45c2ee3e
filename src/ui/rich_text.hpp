#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "platform/text.hpp"
#include "ui/ui.hpp"

// Text in which `{jump}`, `{accept}` and the like become the bound key or button, `{key:F5}` that
// key, and `{icon:NAME}` a picture. Any other braces are shown as written.

namespace yesterself {

struct RichStyle {
  TextStyle text;
  /// Draws `{icon:NAME}` in a square. Left empty, such a mark is shown as written.
  std::function<void(std::string_view name, const Rect& box)> icon;
};

/// The size that it takes when wrapped to `width`.
Vec2 measureRichText(const Ui& ui, std::string_view text, float width, const RichStyle& style);
/// Wrapped from the top of `box`, shrunk and then cut to fit it. Returns the height used.
float drawRichText(Ui& ui, std::string_view text, const Rect& box, const RichStyle& style);
/// The same, halfway down `box`.
void drawRichTextIn(Ui& ui, std::string_view text, const Rect& box, const RichStyle& style);

}  // namespace yesterself
