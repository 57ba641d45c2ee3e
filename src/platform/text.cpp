#include "platform/text.hpp"

#include <algorithm>
#include <cstddef>

#include "platform/fonts.hpp"

namespace yesterself {
namespace {

constexpr std::string_view kEllipsisMark = "…";
/// Text shrinks to this share of its size before it is cut.
constexpr float kTightestFit = 0.75F;

int emOf(float size) { return std::clamp(nearestInt(size), 1, 1000); }

/// The length in bytes of the first `count` characters.
std::size_t bytesOfFirst(std::string_view text, int count) {
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool continues = (static_cast<unsigned char>(text[at]) & 0xc0U) == 0x80U;
    if (!continues && count-- == 0) {
      return at;
    }
  }
  return text.size();
}

/// The length in bytes of the start that fits in `width`, but of at least `least` characters.
std::size_t bytesWithin(const Canvas& canvas, std::string_view text, float size, float width,
                        int least) {
  // No glyph is narrower than a pixel, which bounds the work on a huge text.
  text = text.substr(0, bytesOfFirst(text, std::max(ceilInt(width), least) + 1));
  const int count = canvas.fonts().charactersWithin(text, emOf(size), floorInt(width));
  return bytesOfFirst(text, std::max(count, least));
}

void wrapLine(const Canvas& canvas, std::string_view rest, float size, float width,
              std::vector<std::string>& lines) {
  constexpr std::size_t kLongestLine = 1024;
  while (rest.size() > kLongestLine || textWidth(canvas, rest, size) > width) {
    const std::size_t fitting = bytesWithin(canvas, rest, size, width, 1);
    if (fitting == rest.size()) {
      break;
    }
    const std::size_t space = rest.rfind(' ', fitting);
    const std::size_t end = space == std::string_view::npos || space == 0 ? fitting : space;
    lines.emplace_back(rest.substr(0, end));
    rest.remove_prefix(std::min(rest.find_first_not_of(' ', end), rest.size()));
    if (rest.empty()) {
      return;
    }
  }
  lines.emplace_back(rest);
}

float shareAcross(Align align) { return static_cast<float>(align) / 2; }

}  // namespace

float textWidth(const Canvas& canvas, std::string_view text, float size) {
  return static_cast<float>(canvas.fonts().width(text, emOf(size)));
}

std::string ellipsised(const Canvas& canvas, std::string_view text, float size, float width) {
  if (textWidth(canvas, text, size) <= width) {
    return std::string(text);
  }
  const float room = width - textWidth(canvas, kEllipsisMark, size) - 1;
  if (room < 0) {
    return {};
  }
  return std::string(text.substr(0, bytesWithin(canvas, text, size, room, 0)))
      .append(kEllipsisMark);
}

std::vector<std::string> wrapText(const Canvas& canvas, std::string_view text, float size,
                                  float width) {
  std::vector<std::string> lines;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find('\n'), text.size());
    wrapLine(canvas, text.substr(0, end), size, width, lines);
    text.remove_prefix(std::min(end + 1, text.size()));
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
