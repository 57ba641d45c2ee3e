#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "platform/canvas.hpp"

// Breaks text into lines: at newlines and spaces, between Chinese or Japanese characters, and
// inside a word that is too wide alone.

namespace yesterself {

struct TextPiece {
  enum class Form : std::uint8_t {
    word,
    mark,  ///< Something in braces that is drawn as a picture. Its text is what is between them.
    space,
    newline,
  };

  Form form = Form::word;
  std::string_view text;
  float width = 0;
  bool mayStartLine = false;  ///< Though no space is before it.
};

struct TextLine {
  std::span<const TextPiece> pieces;  ///< Without the spaces at a break.
  float width = 0;
};

/// The width of what a mark stands for. None if it is to be shown as written.
using MarkWidth = std::function<std::optional<float>(std::string_view mark)>;

/// No word is wider than `widest`, unless it is a single character.
std::vector<TextPiece> piecesOf(const Canvas& canvas, std::string_view text, float size,
                                float widest, const MarkWidth& markWidth = {});
std::vector<TextLine> linesOf(std::span<const TextPiece> pieces, float width);

}  // namespace yesterself
