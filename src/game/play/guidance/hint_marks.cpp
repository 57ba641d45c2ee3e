#include "game/play/guidance/hint_marks.hpp"

#include <charconv>
#include <optional>

#include "files/wording.hpp"
#include "sim/limits.hpp"

namespace yesterself {
namespace {

/// Takes a coordinate and the `ending` after it from the start of `text`.
std::optional<int> takeCoordinate(std::string_view& text, char ending) {
  int number = 0;
  const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  text.remove_prefix(static_cast<std::size_t>(stop - text.data()));
  if (error != std::errc{} || number < 0 || number >= kMaxMapSide || !text.starts_with(ending)) {
    return std::nullopt;
  }
  text.remove_prefix(1);
  return number;
}

}  // namespace

std::string withMarksReplaced(std::string_view hint, const std::function<std::string(Tile)>& by) {
  constexpr std::string_view kOpening = "{at:";
  std::string words;
  for (std::size_t at = hint.find(kOpening); at != std::string_view::npos;
       at = hint.find(kOpening)) {
    words += hint.substr(0, at);
    hint.remove_prefix(at + kOpening.size());
    std::string_view rest = hint;
    const std::optional<int> x = takeCoordinate(rest, ',');
    const std::optional<int> y = takeCoordinate(rest, '}');
    if (x && y) {
      words += by({*x, *y});
      hint = rest;
    } else {
      words += kOpening;
    }
  }
  return words.append(hint);
}

MarkedHint readHintMarks(std::string_view hint) {
  MarkedHint marked;
  marked.words = trimmed(withMarksReplaced(hint, [&marked](Tile tile) {
    marked.tiles.push_back(tile);
    return std::string();
  }));
  return marked;
}

}  // namespace yesterself
