#include "ui/rich_text.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "ui/widgets.hpp"

namespace yesterself {
namespace {

constexpr float kRichLeading = 1.5F;  // Wider than plain text's, so that key caps do not touch.
constexpr float kLeastRichShrink = 0.6F;

struct RichPiece {
  enum class Form : std::uint8_t { word, cap, icon, space, newline };

  Form form = Form::word;
  std::string text;
  float width = 0;
};

struct RichLine {
  std::vector<RichPiece> pieces;
  float width = 0;
};

/// What the text between two braces stands for, if anything.
std::optional<RichPiece> markedPiece(const Ui& ui, std::string_view mark, const RichStyle& style) {
  if (mark.starts_with("icon:") && style.icon) {
    return RichPiece{RichPiece::Form::icon, std::string(mark.substr(5)), style.text.size * 1.1F};
  }
  std::string label = mark.starts_with("key:") ? std::string(mark.substr(4)) : ui.prompt(mark);
  if (label.empty()) {
    return std::nullopt;
  }
  const float width = keyCapWidth(ui, label, style.text.size) + style.text.size * 0.2F;
  return RichPiece{RichPiece::Form::cap, std::move(label), width};
}

std::vector<RichPiece> richPieces(const Ui& ui, std::string_view text, float width,
                                  const RichStyle& style) {
  const float size = style.text.size;
  std::vector<RichPiece> pieces;
  while (!text.empty()) {
    std::size_t length = 1;
    const std::size_t close = text.front() == '{' ? text.find('}') : std::string_view::npos;
    if (text.front() == ' ') {
      // Whole pixels, as words are, so that every gap is the same.
      pieces.push_back({RichPiece::Form::space, {}, std::ceil(size * 0.26F)});
    } else if (text.front() == '\n') {
      pieces.push_back({RichPiece::Form::newline});
    } else if (auto marked = close == std::string_view::npos
                                 ? std::nullopt
                                 : markedPiece(ui, text.substr(1, close - 1), style)) {
      pieces.push_back(std::move(*marked));
      length = close + 1;
    } else {
      length = std::min(text.find_first_of(" \n{", 1), text.size());
      for (const std::string& part : wrapText(ui.canvas, text.substr(0, length), size, width)) {
        pieces.push_back({RichPiece::Form::word, part, textWidth(ui.canvas, part, size)});
      }
    }
    text.remove_prefix(length);
  }
  return pieces;
}

std::vector<RichLine> wrappedPieces(const std::vector<RichPiece>& pieces, float width) {
  const auto isGap = [](const RichPiece& piece) { return piece.form >= RichPiece::Form::space; };
  std::vector<RichLine> lines(pieces.empty() ? 0 : 1);
  float gap = 0;
  for (auto piece = pieces.begin(); piece != pieces.end(); ++piece) {
    if (isGap(*piece)) {
      gap += piece->width;
      if (piece->form == RichPiece::Form::newline) {
        lines.emplace_back();
        gap = 0;
      }
      continue;
    }
    // Pieces with no space between them, such as a cap and its comma, move down together.
    float needed = piece->width;
    for (auto next = piece + 1; gap > 0 && next != pieces.end() && !isGap(*next); ++next) {
      needed += next->width;
    }
    if (!lines.back().pieces.empty() && lines.back().width + gap + needed > width + 0.5F) {
      lines.emplace_back();
      gap = 0;
    }
    lines.back().pieces.insert(lines.back().pieces.end(),
                               {{RichPiece::Form::space, {}, gap}, *piece});
    lines.back().width += std::exchange(gap, 0.0F) + piece->width;
  }
  return lines;
}

/// Centred lines are evened out, so that no word is left alone on the last.
std::vector<RichLine> richLines(const Ui& ui, std::string_view text, float width,
                                const RichStyle& style) {
  const std::vector<RichPiece> pieces = richPieces(ui, text, width, style);
  std::vector<RichLine> lines = wrappedPieces(pieces, width);
  if (style.text.align != Align::centre || lines.size() < 2) {
    return lines;
  }
  for (float cut = width / 4; cut > style.text.size / 2; cut /= 2) {
    if (auto narrower = wrappedPieces(pieces, width - cut); narrower.size() == lines.size()) {
      lines = std::move(narrower);
      width -= cut;
    }
  }
  return lines;
}

float richHeight(std::size_t lines, float size) {
  return static_cast<float>(lines) * size * kRichLeading;
}

void drawRichLine(Ui& ui, const RichLine& line, Vec2 pen, const RichStyle& style) {
  const float size = style.text.size;
  for (const RichPiece& piece : line.pieces) {
    if (piece.form == RichPiece::Form::word) {
      drawText(ui.canvas, piece.text, pen, {size, style.text.colour});
    } else if (piece.form == RichPiece::Form::cap) {
      drawKeyCap(ui, piece.text, pen + Vec2{size * 0.1F, 0}, size,
                 static_cast<float>(style.text.colour.a) / 255);
    } else if (piece.form == RichPiece::Form::icon) {
      style.icon(piece.text, rectAround(pen + Vec2{piece.width / 2, 0}, size));
    }
    pen.x += piece.width;
  }
}

/// `down` is the share of the spare height that goes above the text.
float drawRichBlock(Ui& ui, std::string_view text, const Rect& box, RichStyle style, float down) {
  float& size = style.text.size;
  const float least = size * kLeastRichShrink;
  std::vector<RichLine> lines = richLines(ui, text, box.w, style);
  const auto overflows = [&] { return richHeight(lines.size(), size) > box.h + size / 5; };
  while (overflows() && size * 0.92F >= least && size > 1) {
    size *= 0.92F;
    lines = richLines(ui, text, box.w, style);
  }
  if (overflows() && lines.size() > 1) {
    lines.resize(std::max(1, floorInt(box.h / richHeight(1, size))));
    RichLine& last = lines.back();
    while (!last.pieces.empty() && last.width + size > box.w) {
      last.width -= last.pieces.back().width;
      last.pieces.pop_back();
    }
    last.pieces.push_back({RichPiece::Form::word, "…", size});
    last.width += size;
  }
  const float height = richHeight(lines.size(), size);
  const float across = static_cast<float>(style.text.align) / 2;
  float y = box.y + (box.h - height) * down + richHeight(1, size) / 2;
  for (const RichLine& line : lines) {
    drawRichLine(ui, line, {box.x + (box.w - line.width) * across, y}, style);
    y += richHeight(1, size);
  }
  return height;
}

}  // namespace

Vec2 measureRichText(const Ui& ui, std::string_view text, float width, const RichStyle& style) {
  const std::vector<RichLine> lines = richLines(ui, text, width, style);
  Vec2 size{0, richHeight(lines.size(), style.text.size)};
  for (const RichLine& line : lines) {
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
