#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "sim/geometry.hpp"
#include "text/utf8.hpp"

// The pieces that messages are made of.

namespace yesterself {

/// Of ASCII alone, whatever the locale.
std::string lowerCase(std::string_view text);

/// A space other than the ordinary one, or a character with no width.
bool isInvisible(std::string_view character);

/// Without the spaces and line ends around it.
std::string_view trimmed(std::string_view text);

/// One of the format's own words as it was meant: its case and the spaces around it do not count.
inline std::string fixedWord(std::string_view typed) { return lowerCase(trimmed(typed)); }

/// Someone's own text in a message: quoted, escaped, and cut short if it is long.
std::string inQuotes(std::string_view text);
/// `1 loop`, `2 loops`.
std::string counted(std::size_t count, std::string_view noun);
/// `a, b or c`.
std::string eitherOf(std::span<const std::string> words);
/// `"a", "b" or "c"`.
std::string eitherName(std::span<const std::string_view> names);
std::string tileText(Tile tile);

/// The name that `typed` is most likely a slip for, if any is close.
std::optional<std::string_view> closestName(std::string_view typed,
                                            std::span<const std::string_view> names);
/// `did you mean "when"?`, or else `expected` and the names.
std::string suggestionFor(std::string_view typed, std::span<const std::string_view> names);

}  // namespace yesterself
