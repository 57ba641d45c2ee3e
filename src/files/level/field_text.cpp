#include "files/level/field_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <iterator>

#include "files/json/json_text.hpp"
#include "files/level/field_faults.hpp"
#include "files/level/field_json.hpp"
#include "files/wording.hpp"

namespace yesterself {
namespace {

/// The pieces between separators, without the spaces around them.
std::vector<std::string> piecesOf(std::string_view text, std::string_view separators) {
  std::vector<std::string> pieces;
  while (!text.empty()) {
    const std::string_view piece = text.substr(0, text.find_first_of(separators));
    if (!trimmed(piece).empty()) {
      pieces.emplace_back(trimmed(piece));
    }
    text.remove_prefix(std::min(piece.size() + 1, text.size()));
  }
  return pieces;
}

/// A number or a switch stays as it is. Anything else is quoted, to be refused by name.
std::string scalarJson(std::string_view word) {
  JsonDocument document(word, "");
  return document.root() ? std::string(word) : jsonString(word);
}

std::string typedAsJson(const Field& field, std::string_view text) {
  if (fieldIs<std::string>(field)) {
    return jsonString(text);
  }
  if (fieldIs<Condition>(field)) {
    return inlineList(jsonStrings(piecesOf(text, ",")));
  }
  if (!fieldIs<Tile, TileSize, Velocity, std::vector<Tile>>(field)) {
    const std::string_view word = trimmed(text);
    return fieldIs<Signal>(field) ? jsonString(word) : scalarJson(word);
  }
  JsonItems numbers = piecesOf(text, " ,;x[]");
  std::ranges::transform(numbers, numbers.begin(), scalarJson);
  if (!fieldIs<std::vector<Tile>>(field)) {
    return inlineList(numbers);
  }
  JsonItems stops;
  for (auto first = numbers.begin(); first != numbers.end();) {
    const auto end = std::ranges::next(first, 2, numbers.end());
    stops.push_back(inlineList({first, end}));
    first = end;
  }
  return inlineList(stops);
}

}  // namespace

std::string fieldText(const Field& field) {
  if (fieldIs<std::string>(field)) {
    return *std::get<std::string*>(field.value);
  }
  if (fieldIs<Signal>(field)) {
    return std::get<Signal*>(field.value)->name;
  }
  std::vector<std::string> parts;
  if (fieldIs<Condition>(field)) {
    std::ranges::transform(*std::get<Condition*>(field.value), std::back_inserter(parts), termText);
    return fmt::format("{}", fmt::join(parts, ", "));
  }
  // What is left is numbers and names, which are their JSON without its brackets and quotes.
  parts = piecesOf(fieldJson(field), "[]\"");
  std::erase(parts, ",");
  return fmt::format("{}", fmt::join(parts, "; "));
}

bool setFieldText(const Field& field, std::string_view text) {
  if (fieldIs<std::optional<Ticks>>(field) && trimmed(text).empty()) {
    std::get<std::optional<Ticks>*>(field.value)->reset();
    return true;
  }
  JsonDocument document(typedAsJson(field, text), "");
  return std::visit(
      [&](auto* value) {
        auto changed = *value;
        Field trial = field;
        trial.value = &changed;
        if (const auto root = document.root()) {
          readField(*root, trial);
        }
        const bool fits = document.problems().empty() && !faultOf(trial);
        if (fits) {
          *value = std::move(changed);
        }
        return fits;
      },
      field.value);
}

std::vector<std::string> fieldChoices(const Field& field) {
  return std::visit(
      []<class Type>(Type*) -> std::vector<std::string> {
        if constexpr (NamedEnum<Type>) {
          return {EnumNames<Type>::kNames.begin(), EnumNames<Type>::kNames.end()};
        } else if constexpr (std::is_same_v<Type, bool>) {
          return {"false", "true"};
        } else if constexpr (std::is_same_v<Type, Pace>) {
          return {"0", "0.5"};
        } else {
          return {};
        }
      },
      field.value);
}

}  // namespace yesterself
