#pragma once

#include <cstddef>
#include <string_view>

// Walks UTF-8 by characters. A byte that is no part of one, as in an old file's name, counts as
// one.

namespace yesterself {

std::size_t characterCount(std::string_view text);
/// The first `count` characters.
std::string_view firstCharacters(std::string_view text, std::size_t count);

/// The code point that it starts with, or U+FFFD.
char32_t firstCodePoint(std::string_view text);

}  // namespace yesterself
