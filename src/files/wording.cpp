#include "files/wording.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <vector>

#include "files/json_text.hpp"

namespace yesterself {
namespace {

bool startsCharacter(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U; }

bool sameLetter(char a, char b) { return lowerCase(a) == lowerCase(b); }

/// Letters added, dropped, changed or swapped with a neighbour. Case is free.
std::size_t slipsBetween(std::string_view a, std::string_view b) {
  std::vector<std::size_t> twoAbove(b.size() + 1);
  std::vector<std::size_t> above(b.size() + 1);
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), std::size_t{0});
  for (std::size_t i = 1; i <= a.size(); ++i) {
    twoAbove.swap(above);
    above.swap(row);
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      row[j] = std::min(
          {above[j] + 1, row[j - 1] + 1, above[j - 1] + (sameLetter(a[i - 1], b[j - 1]) ? 0 : 1)});
      if (i > 1 && j > 1 && sameLetter(a[i - 1], b[j - 2]) && sameLetter(a[i - 2], b[j - 1])) {
        row[j] = std::min(row[j], twoAbove[j - 2] + 1);
      }
    }
  }
  return row.back();
}

}  // namespace

char lowerCase(char letter) {
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

std::size_t characterCount(std::string_view text) {
  return static_cast<std::size_t>(std::ranges::count_if(text, startsCharacter));
}

std::string_view firstCharacters(std::string_view text, std::size_t count) {
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (startsCharacter(text[at]) && count-- == 0) {
      return text.substr(0, at);
    }
  }
  return text;
}

std::string inQuotes(std::string_view text) {
  const std::string_view start = firstCharacters(text, 60);
  return jsonString(std::string(start) + (start.size() < text.size() ? "..." : ""));
}

std::string counted(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string eitherOf(std::span<const std::string> words) {
  if (words.size() < 2) {
    return words.empty() ? "nothing" : words.front();
  }
  return fmt::format("{} or {}", fmt::join(words.first(words.size() - 1), ", "), words.back());
}

std::string eitherName(std::span<const std::string_view> names) {
  std::vector<std::string> words(names.size());
  std::ranges::transform(names, words.begin(), inQuotes);
  return eitherOf(words);
}

std::string tileText(Tile tile) { return fmt::format("[{}, {}]", tile.x, tile.y); }

std::optional<std::string_view> closestName(std::string_view typed,
                                            std::span<const std::string_view> names) {
  constexpr std::size_t kLongestTyped = 32;
  std::optional<std::string_view> closest;
  std::size_t fewest = std::min<std::size_t>((typed.size() + 1) / 3, 3) + 1;
  for (const std::string_view name : names) {
    if (typed.size() > kLongestTyped || name.size() >= typed.size() + fewest) {
      continue;
    }
    if (const std::size_t slips = slipsBetween(typed, name); slips < fewest) {
      closest = name;
      fewest = slips;
    }
  }
  return closest;
}

std::string suggestionFor(std::string_view typed, std::span<const std::string_view> names) {
  if (const auto closest = closestName(typed, names)) {
    return fmt::format("did you mean {}?", inQuotes(*closest));
  }
  return "expected " + eitherName(names);
}

}  // namespace yesterself
