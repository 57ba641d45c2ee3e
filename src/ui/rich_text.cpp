#include "ui/rich_text.hpp"

#include <algorithm>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "input/prompts.hpp"
#include "platform/text_wrap.hpp"
#include "ui/widgets.hpp"

namespace yesterself {
namespace {

constexpr float kRichLeading = 1.5F;  // Wider than plain text's, so that key caps do not touch.
constexpr float kLeastRichShrink = 0.6F;

constexpr std::string_view kIconMark = "icon:";
constexpr std::string_view kKeyMark = "key:";

/// Empty if the mark names no key.
std::string capOfMark(const Ui& ui, std::string_view mark) {
  if (mark.starts_with(kKeyMark)) {
    return std::string(mark.substr(kKeyMark.size()));
  }
  const std::string cap = ui.prompt(mark);
  return cap.empty() ? promptFor(mark, ui.bindings, Device::keyboard) : cap;
}

std::vector<TextPiece> richPieces(const Ui& ui, std::string_view text, float width,
                                  const RichStyle& style) {
  const float size = style.text.size;
  return piecesOf(ui.canvas, text, size, width, [&](std::string_view mark) -> std::optional<float> {
    if (mark.starts_with(kIconMark) && style.icon) {
      return size * 1.1F;
    }
    const std::string cap = capOfMark(ui, mark);
    return cap.empty() ? std::nullopt : std::optional(keyCapWidth(ui, cap, size) + size * 0.2F);
  });
}

/// Centred lines are evened out, so that no word is left alone on the last.
std::vector<TextLine> richLines(std::span<const TextPiece> pieces, float width,
                                const TextStyle& style) {
  std::vector<TextLine> lines = linesOf(pieces, width);
  if (style.align != Align::centre || lines.size() < 2) {
    return lines;
  }
  float cut = width / 4;
  while (cut > style.size / 2) {
    if (auto narrower = linesOf(pieces, width - cut); narrower.size() == lines.size()) {
      lines = std::move(narrower);
      width -= cut;
    }
    cut /= 2;
  }
  return lines;
}

float richHeight(std::size_t lines, float size) {
  return static_cast<float>(lines) * size * kRichLeading;
}

void drawRichLine(Ui& ui, const TextLine& line, Vec2 pen, const RichStyle& style) {
  const float size = style.text.size;
  for (const TextPiece& piece : line.pieces) {
    if (piece.form == TextPiece::Form::word) {
      drawText(ui.canvas, piece.text, pen, {size, style.text.colour});
    } else if (piece.form == TextPiece::Form::mark && piece.text.starts_with(kIconMark)) {
      style.icon(piece.text.substr(kIconMark.size()),
                 rectAround(pen + Vec2{piece.width / 2, 0}, size));
    } else if (piece.form == TextPiece::Form::mark) {
      drawKeyCap(ui, capOfMark(ui, piece.text), pen + Vec2{size * 0.1F, 0}, size,
                 static_cast<float>(style.text.colour.a) / 255);
    }
    pen.x += piece.width;
  }
}

/// `down` is the share of the spare height that goes above the text.
float drawRichBlock(Ui& ui, std::string_view text, const Rect& box, RichStyle style, float down) {
  float& size = style.text.size;
  const float least = size * kLeastRichShrink;
  std::vector<TextPiece> pieces = richPieces(ui, text, box.w, style);
  std::vector<TextLine> lines = richLines(pieces, box.w, style.text);
  const auto overflows = [&] { return richHeight(lines.size(), size) > box.h + size / 5; };
  while (overflows() && size * 0.92F >= least && size > 1) {
    size *= 0.92F;
    pieces = richPieces(ui, text, box.w, style);
    lines = richLines(pieces, box.w, style.text);
  }
  std::vector<TextPiece> cutShort;
  if (overflows() && lines.size() > 1) {
    noteMisfit(ui.canvas, text);
    lines.resize(std::max(1, floorInt(box.h / richHeight(1, size))));
    TextLine& last = lines.back();
    cutShort.assign(last.pieces.begin(), last.pieces.end());
    while (!cutShort.empty() && last.width + size > box.w) {
      last.width -= cutShort.back().width;
      cutShort.pop_back();
    }
    cutShort.push_back({TextPiece::Form::word, "…", size});
    last = {cutShort, last.width + size};
  }
  const float height = richHeight(lines.size(), size);
  const float across = static_cast<float>(style.text.align) / 2;
  float y = box.y + (box.h - height) * down + richHeight(1, size) / 2;
  for (const TextLine& line : lines) {
    drawRichLine(ui, line, {box.x + (box.w - line.width) * across, y}, style);
    y += richHeight(1, size);
  }
  return height;
}

}  // namespace

Vec2 measureRichText(const Ui& ui, std::string_view text, float width, const RichStyle& style) {
  const std::vector<TextPiece> pieces = richPieces(ui, text, width, style);
  const std::vector<TextLine> lines = richLines(pieces, width, style.text);
  Vec2 size{0, richHeight(lines.size(), style.text.size)};
  for (const TextLine& line : lines) {
    size.x = std::max(size.x, line.width);
  }
  return size;
}

float drawRichText(Ui& ui, std::string_view text, const Rect& box, const RichStyle& style) {
  return drawRichBlock(ui, text, box, style, 0);
}

void drawRichTextIn(Ui& ui, std::string_view text, const Rect& box, const RichStyle& style) {
  drawRichBlock(ui, text, box, style, 0.5F);
}

}  // namespace yesterself
