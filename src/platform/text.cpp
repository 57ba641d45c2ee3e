#include "platform/text.hpp"

#include <algorithm>
#include <cstddef>

#include "platform/fonts.hpp"
#include "platform/text_wrap.hpp"
#include "text/utf8.hpp"

namespace yesterself {
namespace {

constexpr std::string_view kEllipsisMark = "…";
/// A line shrinks to this share of its size before it is broken in two,
constexpr float kSnugFit = 0.75F;
/// and any text to this before it is cut.
constexpr float kTightestFit = 0.6F;
constexpr float kBrokenLeading = 1.15F;
/// In bytes. A longer line is taken to be prose, whose digits do not change.
constexpr std::size_t kLongestCounter = 48;

int emOf(float size) { return std::clamp(nearestInt(size), 1, 1000); }

constexpr std::string_view kDigitMarks = "0123456789";

void drawDigit(Canvas& canvas, char digit, Vec2 corner, int em, Colour colour) {
  const int cell = Fonts::digitCell(em);
  const Picture& strip = canvas.art().get(
      {"digits"}, {10 * em, em}, [&](PixelSize /*size*/) { return canvas.fonts().digits(em); });
  const int side = strip.size().height;
  canvas.draw(strip, rectOf({side, side}).moved(vec2((digit - '0') * side, 0)),
              rectOf({cell, cell}).moved(corner), colour);
}

void drawRun(Canvas& canvas, std::string_view text, Vec2 corner, int em, Colour colour) {
  const Picture& run = canvas.fonts().picture(text, em);
  canvas.draw(run, rectOf(run.size()), rectOf(run.size()).moved(corner), colour);
}

/// Each digit is drawn alone, so that a clock or a count needs no new picture when it changes.
void drawWithDigits(Canvas& canvas, std::string_view text, Vec2 corner, int em, Colour colour) {
  Fonts& fonts = canvas.fonts();
  const int cell = Fonts::digitCell(em);
  const int cellTop = -nearestInt(static_cast<float>(cell) / 2 - fonts.middle(em));
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t digit = std::min(text.find_first_of(kDigitMarks, at), text.size());
    const std::string_view run = text.substr(at, std::max<std::size_t>(digit - at, 1));
    const int width = fonts.width(run, em);
    const int left = fonts.width(text.substr(0, at + run.size()), em) - width;
    if (digit == at) {
      drawDigit(canvas, run[0], corner + vec2(left - (cell - width) / 2, cellTop), em, colour);
    } else {
      drawRun(canvas, run, corner + vec2(left, 0), em, colour);
    }
    at += run.size();
  }
}

float shareAcross(Align align) { return static_cast<float>(align) / 2; }

float tightestSize(const TextStyle& style) { return std::floor(style.size * kTightestFit); }

/// The largest that fits, or else the tightest.
float sizeOnOneLine(const Canvas& canvas, std::string_view text, float width,
                    const TextStyle& style) {
  const float whole = textWidth(canvas, text, style.size);
  if (whole <= width) {
    return style.size;
  }
  // Letters are fitted to whole pixels, so a width is only roughly in proportion to the size.
  float size = std::max(tightestSize(style), std::floor(style.size * width / whole));
  while (size > tightestSize(style) && textWidth(canvas, text, size) > width) {
    --size;
  }
  return size;
}

std::string wordsOf(const TextLine& line) {
  std::string joined;
  for (const TextPiece& piece : line.pieces) {
    joined += piece.text;
  }
  return joined;
}

/// Draws it if it fits with every word whole, at a size above `toBeat`.
bool drawOnTwoLines(Canvas& canvas, std::string_view text, const Rect& box, TextStyle style,
                    float toBeat) {
  style.size = std::floor(std::min(style.size * kSnugFit, box.h / (2 * kBrokenLeading)));
  for (; style.size > toBeat; --style.size) {
    if (textWidth(canvas, text, style.size) > 2 * box.w) {
      continue;
    }
    const std::vector<TextPiece> pieces = piecesOf(canvas, text, style.size, 2 * box.w);
    const std::vector<TextLine> lines = linesOf(pieces, box.w);
    if (lines.size() == 2 && std::max(lines[0].width, lines[1].width) <= box.w) {
      const Vec2 middle = box.at(shareAcross(style.align), 0.5F);
      const Vec2 half{0, style.size * kBrokenLeading / 2};
      drawText(canvas, wordsOf(lines[0]), middle - half, style);
      drawText(canvas, wordsOf(lines[1]), middle + half, style);
      return true;
    }
  }
  return false;
}

}  // namespace

float textWidth(const Canvas& canvas, std::string_view text, float size) {
  return static_cast<float>(canvas.fonts().width(text, emOf(size)));
}

std::string_view startWithin(const Canvas& canvas, std::string_view text, float size, float width) {
  // No glyph is narrower than a pixel, which bounds the work on a huge text.
  text = firstCharacters(text, std::max(ceilInt(width), 0) + 1);
  return firstCharacters(text, canvas.fonts().charactersWithin(text, emOf(size), floorInt(width)));
}

void noteMisfit(const Canvas& canvas, std::string_view text) {
  if (canvas.misfits != nullptr) {
    canvas.misfits->emplace_back(text);
  }
}

std::string ellipsised(const Canvas& canvas, std::string_view text, float size, float width) {
  if (textWidth(canvas, text, size) <= width) {
    return std::string(text);
  }
  noteMisfit(canvas, text);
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
    lines.push_back(wordsOf(line));
  }
  return lines;
}

float drawText(Canvas& canvas, std::string_view text, Vec2 anchor, const TextStyle& style) {
  const float width = textWidth(canvas, text, style.size);
  const Vec2 corner{anchor.x - width * shareAcross(style.align),
                    anchor.y - canvas.fonts().middle(emOf(style.size))};
  const auto straddles = [&](float x) { return corner.x + 1 < x && x < corner.x + width - 1; };
  if (straddles(0) || straddles(canvas.bounds().w)) {
    noteMisfit(canvas, text);
  }
  if (canvas.shows({corner.x, corner.y, width, 2 * style.size})) {
    const bool counts =
        text.size() <= kLongestCounter && text.find_first_of(kDigitMarks) != std::string_view::npos;
    (counts ? drawWithDigits : drawRun)(canvas, text, snapped(corner), emOf(style.size),
                                        style.colour);
  }
  return width;
}

void drawNumber(Canvas& canvas, int value, Vec2 centre, float size, Colour colour) {
  // One size is measured for all, so that no font is opened in mid-zoom.
  constexpr int kMeasuredEm = 100;
  const std::string digits = std::to_string(std::max(value, 0));
  const auto widthOf = [&](char digit) {
    return static_cast<float>(canvas.fonts().width({&digit, 1}, kMeasuredEm)) * size / kMeasuredEm;
  };
  if (!canvas.shows(rectAround(centre, size * static_cast<float>(digits.size() + 1)))) {
    return;
  }
  const int halfCell = Fonts::digitCell(emOf(size)) / 2;
  Vec2 corner = centre - vec2(halfCell, halfCell);
  for (const char digit : digits) {
    corner.x -= widthOf(digit) / 2;
  }
  for (const char digit : digits) {
    drawDigit(canvas, digit, snapped(corner + Vec2{widthOf(digit) / 2, 0}), emOf(size), colour);
    corner.x += widthOf(digit);
  }
}

void drawTextIn(Canvas& canvas, std::string_view text, const Rect& box, const TextStyle& style) {
  TextStyle fitted = style;
  fitted.size = sizeOnOneLine(canvas, text, box.w, style);
  const bool fits = textWidth(canvas, text, fitted.size) <= box.w;
  if (drawOnTwoLines(canvas, text, box, style, fits ? fitted.size : fitted.size - 1)) {
    return;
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
  while (lines.size() > room() && fitted.size - 1 >= tightestSize(style)) {
    lines = wrapText(canvas, text, --fitted.size, box.w);
  }
  if (lines.size() > room()) {
    noteMisfit(canvas, text);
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
