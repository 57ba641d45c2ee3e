#include "text/utf8.hpp"

#include <utf8.h>

namespace yesterself {
namespace {

constexpr std::size_t kLongestCharacter = 4;

std::size_t bytesOfFirstCharacter(std::string_view text) {
  const std::string_view head = text.substr(0, kLongestCharacter);
  const char* next = head.data();
  if (utf8::find_invalid(next, next + head.size()) == next) {
    return 1;
  }
  utf8::unchecked::next(next);
  return static_cast<std::size_t>(next - head.data());
}

}  // namespace

std::size_t characterCount(std::string_view text) {
  std::size_t count = 0;
  for (; !text.empty(); ++count) {
    text.remove_prefix(bytesOfFirstCharacter(text));
  }
  return count;
}

char32_t firstCodePoint(std::string_view text) {
  const std::string_view head = firstCharacters(text, 1);
  const char* first = head.data();
  const bool valid = !head.empty() && utf8::is_valid(first, first + head.size());
  return valid ? static_cast<char32_t>(utf8::unchecked::peek_next(first)) : U'\uFFFD';
}

std::string_view firstCharacters(std::string_view text, std::size_t count) {
  std::size_t end = 0;
  for (; count > 0 && end < text.size(); --count) {
    end += bytesOfFirstCharacter(text.substr(end));
  }
  return text.substr(0, end);
}

std::size_t byteOrderMarkSize(std::string_view file) {
  return utf8::starts_with_bom(file.begin(), file.end()) ? std::size(utf8::bom) : 0;
}

}  // namespace yesterself
