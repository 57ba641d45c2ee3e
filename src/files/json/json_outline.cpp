#include "files/json/json_outline.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <vector>

#include "text/utf8.hpp"

namespace yesterself {
namespace {

/// A stretch of JSON text. This says only where one ends; what it means is the parser's business.
struct Lexeme {
  enum class Sort : std::uint8_t { gap, gapWithComment, endlessComment, open, close, mark, value };
  Sort sort = Sort::gap;
  std::size_t end = 0;

  bool isGap() const { return sort == Sort::gap || sort == Sort::gapWithComment; }
};

bool isJsonSpace(char byte) { return byte == ' ' || byte == '\n' || byte == '\r' || byte == '\t'; }

Lexeme gapAt(std::string_view text, std::size_t start) {
  Lexeme gap{Lexeme::Sort::gap, start};
  while (gap.end < text.size()) {
    const std::string_view rest = text.substr(gap.end);
    if (isJsonSpace(rest.front())) {
      ++gap.end;
    } else if (rest.starts_with("//")) {
      const auto length = std::ranges::find_if(rest, [](char c) { return c == '\n' || c == '\r'; });
      gap = {Lexeme::Sort::gapWithComment, gap.end + (length - rest.begin())};
    } else if (!rest.starts_with("/*")) {
      break;
    } else if (const std::size_t close = rest.find("*/", 2); close != std::string_view::npos) {
      gap = {Lexeme::Sort::gapWithComment, gap.end + close + 2};
    } else {
      return gap.end > start ? gap : Lexeme{Lexeme::Sort::endlessComment, text.size()};
    }
  }
  return gap;
}

Lexeme lexemeAt(std::string_view text, std::size_t start) {
  if (const Lexeme gap = gapAt(text, start); gap.end > start) {
    return gap;
  }
  std::size_t end = start + 1;
  switch (text[start]) {
    case '[':
    case '{':
      return {Lexeme::Sort::open, end};
    case ']':
    case '}':
      return {Lexeme::Sort::close, end};
    case ',':
    case ':':
      return {Lexeme::Sort::mark, end};
    case '"':
      while (end < text.size() && text[end] != '"' && text[end] != '\n') {
        end += text[end] == '\\' ? 2 : 1;
      }
      return {Lexeme::Sort::value, std::min(end + 1, text.size())};
    default:
      return {Lexeme::Sort::value,
              std::min(text.find_first_of(" \n\r\t[]{},:\"/", end), text.size())};
  }
}

/// Keeps count of the lexemes, and says which is one too many.
class LimitWatch {
 public:
  std::optional<std::string> faultIn(Lexeme::Sort sort, std::string_view bytes) {
    using Sort = Lexeme::Sort;
    if (sort == Sort::endlessComment) {
      return "this comment is never closed; add \"*/\"";
    }
    depth_ += static_cast<int>(sort == Sort::open) - static_cast<int>(sort == Sort::close);
    if (depth_ > kMaxNesting) {
      return fmt::format("nested deeper than the limit of {} levels", kMaxNesting);
    }
    if ((sort == Sort::open || sort == Sort::value) && ++values_ > kMaxJsonValues) {
      return fmt::format("more values than the limit of {}", kMaxJsonValues);
    }
    compactBytes_ += bytes.size();
    if (compactBytes_ > kMaxCompactBytes) {
      return fmt::format("more than the limit of {} MiB, leaving out indents and comments",
                         kMaxCompactBytes >> 20U);
    }
    // The parser would take it for the end of the text.
    if (bytes.find('\0') != std::string_view::npos) {
      return "a NUL byte, as in UTF-16; save the file as UTF-8 text";
    }
    return std::nullopt;
  }

  bool tooLarge() const { return values_ > kMaxJsonValues || compactBytes_ > kMaxCompactBytes; }

 private:
  int depth_ = 0;
  std::size_t values_ = 0;
  std::size_t compactBytes_ = 0;
};

class ValueWalk {
 public:
  ValueWalk(std::string_view text, const std::function<void(const JsonExtent&)>& visit)
      : text_(text), visit_(visit), at_(byteOrderMarkSize(text)) {}

  /// `lead` is the end of the value before, or else where the first member's name begins.
  void walkValue(std::size_t lead, bool first) {
    const std::size_t begin = next();
    take();
    if (text_[begin] == '{' || text_[begin] == '[') {
      walkInside(text_[begin] == '{');
    }
    const bool takesComma = first && text_.substr(next()).starts_with(',');
    visit_({path_, begin, at_, lead, takesComma ? next() + 1 : at_});
  }

 private:
  std::size_t next() const { return gapAt(text_, at_).end; }

  std::string_view take() {
    const std::size_t begin = next();
    at_ = lexemeAt(text_, begin).end;
    return text_.substr(begin, at_ - begin);
  }

  void walkInside(bool object) {
    for (int index = 0; text_[next()] != '}' && text_[next()] != ']'; ++index) {
      const std::size_t lead = index == 0 ? next() : at_;
      if (index > 0) {
        take();
      }
      if (object) {
        const std::string_view name = take();
        path_.emplace_back(name.substr(1, name.size() - 2));
        take();
      } else {
        path_.push_back(std::to_string(index));
      }
      walkValue(lead, index == 0);
      path_.pop_back();
    }
    take();
  }

  std::string_view text_;
  const std::function<void(const JsonExtent&)>& visit_;
  std::size_t at_;
  std::vector<std::string> path_;
};

}  // namespace

JsonOutline outlineJson(std::string_view text) {
  JsonOutline outline;
  LimitWatch limits;
  for (std::size_t at = byteOrderMarkSize(text); at < text.size();) {
    const Lexeme lexeme = lexemeAt(text, at);
    const std::string_view bytes = lexeme.isGap() ? " " : text.substr(at, lexeme.end - at);
    if (auto fault = limits.faultIn(lexeme.sort, bytes)) {
      outline.fault = TextFault{at, std::move(*fault)};
      outline.tooLarge = limits.tooLarge();
      break;
    }
    outline.hadComments |= lexeme.sort == Lexeme::Sort::gapWithComment;
    outline.compact += bytes;
    at = lexeme.end;
  }
  return outline;
}

std::size_t offsetInOriginal(std::string_view text, std::size_t compactOffset) {
  for (std::size_t at = byteOrderMarkSize(text); at < text.size();) {
    const Lexeme lexeme = lexemeAt(text, at);
    const std::size_t length = lexeme.isGap() ? 1 : lexeme.end - at;
    if (compactOffset < length) {
      return at + compactOffset;
    }
    compactOffset -= length;
    at = lexeme.end;
  }
  return text.size();
}

void forEachJsonValue(std::string_view text, const std::function<void(const JsonExtent&)>& visit) {
  ValueWalk(text, visit).walkValue(0, true);
}

}  // namespace yesterself
