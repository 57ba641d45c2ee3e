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

/// Of the mark that Windows's editors put at the start of a file, or 0 if there is none.
std::size_t byteOrderMarkSize(std::string_view file);

}  // namespace yesterself
