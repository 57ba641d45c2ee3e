#include "platform/text_wrap.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <utility>

#include "platform/text.hpp"
#include "text/utf8.hpp"

namespace yesterself {
namespace {

/// Longer words are cut before they are measured, which bounds the work on a huge one.
constexpr std::size_t kLongestWord = 1024;
constexpr float kSpaceWidth = 0.26F;  // Of the size.

bool isGap(const TextPiece& piece) { return piece.form >= TextPiece::Form::space; }

std::optional<TextPiece> markAtStart(std::string_view text, const MarkWidth& markWidth) {
  const std::size_t close =
      markWidth && text.front() == '{' ? text.substr(0, kLongestWord).find('}') : text.npos;
  if (close == std::string_view::npos) {
    return std::nullopt;
  }
  const std::string_view mark = text.substr(1, close - 1);
  const std::optional<float> width = markWidth(mark);
  return width ? std::optional(TextPiece{TextPiece::Form::mark, mark, *width}) : std::nullopt;
}

/// Kana, ideographs, and the punctuation that goes with them.
bool needsNoSpaces(char32_t letter) {
  return (letter >= U'\u2E80' && letter <= U'\u9FFF') ||
         (letter >= U'\uFF00' && letter <= U'\uFFEF');
}

bool mayBreakBetween(char32_t before, char32_t after) {
  constexpr std::u32string_view kNeverFirst =
      U"、。，．：；！？）」』】》〉”’…—・ー〜々ぁぃぅぇぉっゃゅょァィゥェォッャュョ,.:;!?)%";
  constexpr std::u32string_view kNeverLast = U"（「『【《〈“‘(";
  return (needsNoSpaces(before) || needsNoSpaces(after)) &&
         kNeverFirst.find(after) == std::u32string_view::npos &&
         kNeverLast.find(before) == std::u32string_view::npos;
}

std::string_view upToABreak(std::string_view word) {
  char32_t before = firstCodePoint(word);
  for (std::size_t at = firstCharacters(word, 1).size(); at < word.size();
       at += firstCharacters(word.substr(at), 1).size()) {
    const char32_t after = firstCodePoint(word.substr(at));
    if (mayBreakBetween(std::exchange(before, after), after)) {
      return word.substr(0, at);
    }
  }
  return word;
}

TextPiece wordAtStart(const Canvas& canvas, std::string_view text, float size, float widest) {
  std::string_view word = text.substr(0, text.substr(0, 4 * kLongestWord).find_first_of(" \n{", 1));
  word = firstCharacters(upToABreak(word), kLongestWord);
  if (const float width = textWidth(canvas, word, size); width <= widest) {
    return {TextPiece::Form::word, word, width};
  }
  word = std::max(startWithin(canvas, word, size, widest), firstCharacters(word, 1));
  return {TextPiece::Form::word, word, textWidth(canvas, word, size)};
}

}  // namespace

std::vector<TextPiece> piecesOf(const Canvas& canvas, std::string_view text, float size,
                                float widest, const MarkWidth& markWidth) {
  std::vector<TextPiece> pieces;
  char32_t last = U'(';
  while (!text.empty()) {
    std::size_t braces = 0;
    if (text.front() == ' ') {
      // Whole pixels, as words are, so that every gap is the same.
      pieces.push_back({TextPiece::Form::space, text.substr(0, 1), std::ceil(size * kSpaceWidth)});
    } else if (text.front() == '\n') {
      pieces.push_back({TextPiece::Form::newline, text.substr(0, 1)});
    } else if (const std::optional<TextPiece> mark = markAtStart(text, markWidth)) {
      pieces.push_back(*mark);
      braces = 2;
    } else {
      pieces.push_back(wordAtStart(canvas, text, size, widest));
    }
    const std::string_view taken = text.substr(0, pieces.back().text.size() + braces);
    pieces.back().mayStartLine = mayBreakBetween(last, firstCodePoint(taken));
    last = firstCodePoint(taken.substr(firstCharacters(taken, characterCount(taken) - 1).size()));
    text.remove_prefix(taken.size());
  }
  return pieces;
}

std::vector<TextLine> linesOf(std::span<const TextPiece> pieces, float width) {
  std::vector<TextLine> lines;
  std::size_t first = 0;  // The line so far is from here
  std::size_t end = 0;    // to here,
  float used = 0;
  float gap = 0;  // and these spaces follow it.
  const auto endLine = [&](std::size_t next) {
    lines.push_back({pieces.subspan(first, end - first), used});
    first = end = next;
    used = gap = 0;
  };
  for (std::size_t at = 0; at < pieces.size(); ++at) {
    if (pieces[at].form == TextPiece::Form::newline) {
      endLine(at + 1);
    }
    if (isGap(pieces[at])) {
      gap += pieces[at].width;
      continue;
    }
    // Pieces with no space between them, such as a key and its comma, move down together.
    float needed = pieces[at].width;
    const bool mayBreak = gap > 0 || pieces[at].mayStartLine;
    for (std::size_t next = at + 1;
         mayBreak && next < pieces.size() && !isGap(pieces[next]) && !pieces[next].mayStartLine;
         ++next) {
      needed += pieces[next].width;
    }
    if (end > first && used + gap + needed > width + 0.5F) {
      endLine(at);
    }
    used += gap + pieces[at].width;
    gap = 0;
    end = at + 1;
  }
  if (end > first) {
    endLine(pieces.size());
  }
  return lines;
}

}  // namespace yesterself
