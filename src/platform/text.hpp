#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "platform/canvas.hpp"

// All text is UTF-8. A size is the font's em in pixels. The font lacks most symbols: use sprites.

namespace yesterself {

enum class Align : std::uint8_t { left, centre, right };

struct TextStyle {
  float size = 16;
  Colour colour = kWhite;
  Align align = Align::left;
};

/// From one line of a paragraph to the next.
constexpr float lineHeight(float size) { return size * 1.35F; }

float textWidth(const Canvas& canvas, std::string_view text, float size);
/// As much of its start as fits in `width`.
std::string_view startWithin(const Canvas& canvas, std::string_view text, float size, float width);
/// See `Canvas::misfits`.
void noteMisfit(const Canvas& canvas, std::string_view text);
/// The text, cut and ended with an ellipsis if it is wider than `width`.
std::string ellipsised(const Canvas& canvas, std::string_view text, float size, float width);
/// The lines of plain text, as `text_wrap.hpp` breaks them.
std::vector<std::string> wrapText(const Canvas& canvas, std::string_view text, float size,
                                  float width);

/// One line. `anchor` is its left end, middle or right end, halfway up its capitals.
/// Returns its width.
float drawText(Canvas& canvas, std::string_view text, Vec2 anchor, const TextStyle& style);
/// A number from 0 up, for a size that may change from frame to frame.
void drawNumber(Canvas& canvas, int value, Vec2 centre, float size, Colour colour);
/// One line, halfway down `box`. To fit, it shrinks, or is broken in two if the box is tall enough,
/// and is at last cut with an ellipsis.
void drawTextIn(Canvas& canvas, std::string_view text, const Rect& box, const TextStyle& style);
/// Wrapped lines from the top of `box`, shrunk and then cut to fit it. Returns the height used.
float drawParagraph(Canvas& canvas, std::string_view text, const Rect& box, const TextStyle& style);

}  // namespace yesterself
