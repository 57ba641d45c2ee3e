#include "files/wording.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>
#include <vector>

#include "files/json/json_text.hpp"

namespace yesterself {
namespace {

char lowerLetter(char letter) {
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

bool sameLetter(char a, char b) { return lowerLetter(a) == lowerLetter(b); }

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

std::string lowerCase(std::string_view text) {
  std::string lower(text);
  std::ranges::transform(lower, lower.begin(), lowerLetter);
  return lower;
}

bool isInvisible(std::string_view character) {
  return character == "\u00A0" || (character >= "\u2000" && character <= "\u200B") ||
         character == "\u202F" || character == "\u3000" || character == "\uFEFF";
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view kBlanks = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(kBlanks), text.size()));
  return text.substr(0, text.find_last_not_of(kBlanks) + 1);
}

std::string inQuotes(std::string_view text) {
  const std::string_view start = firstCharacters(text, 60);
  const std::string quoted =
      jsonString(std::string(start) + (start.size() < text.size() ? "..." : ""));
  std::string shown;
  for (std::string_view rest = quoted; !rest.empty();) {
    const std::string_view character = firstCharacters(rest, 1);
    shown += isInvisible(character) ? jsonEscapes(character) : character;
    rest.remove_prefix(character.size());
  }
  return shown;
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
  constexpr std::size_t kMostListed = 24;
  return names.size() > kMostListed ? "expected one such as " + eitherName(names.first(3))
                                    : "expected " + eitherName(names);
}

}  // namespace yesterself
