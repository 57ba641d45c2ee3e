#pragma once

#include <string>
#include <string_view>

// JSON holds only UTF-8, but a file's name or contents may be any bytes.

namespace yesterself {

/// `%` becomes `%25`, and if the bytes are not UTF-8, so do all those beyond ASCII, as `%E9`.
std::string escapedBytes(std::string_view bytes);
std::string unescapedBytes(std::string_view text);

}  // namespace yesterself
