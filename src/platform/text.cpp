#include "platform/text.hpp"

#include <algorithm>
#include <cstddef>

#include "platform/fonts.hpp"
#include "platform/text_wrap.hpp"
#include "text/utf8.hpp"

namespace yesterself {
namespace {

constexpr std::string_view kEllipsisMark = "…";
/// Text shrinks to this share of its size before it is cut.
constexpr float kTightestFit = 0.75F;

int emOf(float size) { return std::clamp(nearestInt(size), 1, 1000); }

float shareAcross(Align align) { return static_cast<float>(align) / 2; }

}  // namespace

float textWidth(const Canvas& canvas, std::string_view text, float size) {
  return static_cast<float>(canvas.fonts().width(text, emOf(size)));
}

std::string_view startWithin(const Canvas& canvas, std::string_view text, float size, float width) {
  // No glyph is narrower than a pixel, which bounds the work on a huge text.
  text = firstCharacters(text, std::max(ceilInt(width), 0) + 1);
  return firstCharacters(text, canvas.fonts().charactersWithin(text, emOf(size), floorInt(width)));
}

std::string ellipsised(const Canvas& canvas, std::string_view text, float size, float width) {
  if (textWidth(canvas, text, size) <= width) {
    return std::string(text);
  }
  const float room = width - textWidth(canvas, kEllipsisMark, size) - 1;
  if (room < 0) {
    return {};
  }
  return std::string(startWithin(canvas, text, size, room)).append(kEllipsisMark);
}

std::vector<std::string> wrapText(const Canvas& canvas, std::string_view text, float size,
                                  float width) {
  std::vector<std::string> lines;
  const std::vector<TextPiece> pieces = piecesOf(canvas, text, size, width);
  for (const TextLine& line : linesOf(pieces, width)) {
    std::string& joined = lines.emplace_back();
    for (const TextPiece& piece : line.pieces) {
      joined += piece.text;
    }
  }
  return lines;
}

float drawText(Canvas& canvas, std::string_view text, Vec2 anchor, const TextStyle& style) {
  const float width = textWidth(canvas, text, style.size);
  const Vec2 corner{anchor.x - width * shareAcross(style.align),
                    anchor.y - canvas.fonts().middle(emOf(style.size))};
  if (canvas.shows({corner.x, corner.y, width, 2 * style.size})) {
    canvas.stencil(canvas.fonts().picture(text, emOf(style.size)), corner, style.colour);
  }
  return width;
}

void drawTextIn(Canvas& canvas, std::string_view text, const Rect& box, const TextStyle& style) {
  TextStyle fitted = style;
  if (const float width = textWidth(canvas, text, style.size); width > box.w) {
    fitted.size = std::floor(style.size * std::max(kTightestFit, 0.97F * box.w / width));
  }
  drawText(canvas, ellipsised(canvas, text, fitted.size, box.w),
           box.at(shareAcross(style.align), 0.5F), fitted);
}

float drawParagraph(Canvas& canvas, std::string_view text, const Rect& box,
                    const TextStyle& style) {
  TextStyle fitted = style;
  const auto room = [&] {
    return static_cast<std::size_t>(std::max(1.0F, (box.h + 0.5F) / lineHeight(fitted.size)));
  };
  std::vector<std::string> lines = wrapText(canvas, text, fitted.size, box.w);
  while (lines.size() > room() && fitted.size - 1 >= style.size * kTightestFit) {
    lines = wrapText(canvas, text, --fitted.size, box.w);
  }
  if (lines.size() > room()) {
    lines.resize(room());
    lines.back() = ellipsised(canvas, lines.back().append(kEllipsisMark), fitted.size, box.w);
  }
  Rect row{box.x, box.y, box.w, lineHeight(fitted.size)};
  for (const std::string& line : lines) {
    drawText(canvas, line, row.at(shareAcross(style.align), 0.5F), fitted);
    row.y += row.h;
  }
  return row.y - box.y;
}

}  // namespace yesterself
