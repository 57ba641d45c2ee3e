#include "files/json/escaped_bytes.hpp"

#include <fmt/format.h>
#include <utf8.h>

#include <charconv>

namespace yesterself {

std::string escapedBytes(std::string_view bytes) {
  const bool isText = utf8::is_valid(bytes.begin(), bytes.end());
  std::string text;
  for (const char byte : bytes) {
    const auto code = static_cast<unsigned char>(byte);
    if (byte == '%' || (!isText && code >= 0x80)) {
      text += fmt::format("%{:02X}", code);
    } else {
      text += byte;
    }
  }
  return text;
}

std::string unescapedBytes(std::string_view text) {
  std::string bytes;
  for (std::size_t at = 0; at < text.size(); ++at) {
    unsigned char code = 0;
    const char* digits = text.data() + at + 1;
    if (text[at] == '%' && at + 2 < text.size() &&
        std::from_chars(digits, digits + 2, code, 16).ptr == digits + 2) {
      bytes += static_cast<char>(code);
      at += 2;
    } else {
      bytes += text[at];
    }
  }
  return bytes;
}

}  // namespace yesterself
