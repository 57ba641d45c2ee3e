#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>

#include "files/json/json_node.hpp"
#include "sim/field.hpp"
#include "sim/input.hpp"

// How each type of field is written in a file.

namespace yesterself {

/// The names of an enum's values, for the enums that are written by name.
template <class Enum>
struct EnumNames;

template <>
struct EnumNames<Facing> {
  static constexpr std::array<std::string_view, 2> kNames{"left", "right"};
  static constexpr std::array kValues{Facing::left, Facing::right};
};

template <>
struct EnumNames<Direction> {
  static constexpr std::array<std::string_view, 4> kNames{"left", "right", "up", "down"};
  static constexpr std::array kValues{Direction::left, Direction::right, Direction::up,
                                      Direction::down};
};

template <>
struct EnumNames<SelfKind> {
  static constexpr std::array<std::string_view, 2> kNames{"past", "live"};
  static constexpr std::array kValues{SelfKind::past, SelfKind::live};
};

template <class Enum>
concept NamedEnum = requires { EnumNames<Enum>::kNames; };

inline constexpr std::size_t kMaxConditionTerms = 64;

/// A range in the unit that files use.
struct WrittenRange {
  double least = 0;
  double most = 0;
};

WrittenRange secondsRange(Range ticks);
WrittenRange speedRange(Range speeds);

/// The fewest digits that read back as the same tick.
std::string secondsText(Ticks time);
/// `a` or `!a`.
std::string termText(const Term& term);

/// Changes the field only if the node will do.
void readField(const JsonNode& node, const Field& field);
/// A moment or a span of a loop, as replays write it.
std::optional<Ticks> readTick(const JsonNode& node);
std::optional<Click> readClickPlace(const JsonNode& x, const JsonNode& y);
/// Far enough outside any map is an error; whether it is inside this one is not asked here.
std::optional<Tile> readTile(const JsonNode& node);

/// The field's value as JSON, or nothing if it has none.
std::string fieldJson(const Field& field);

}  // namespace yesterself
