#include "files/json/json_syntax.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "files/json/json_text.hpp"
#include "files/share/share_code.hpp"
#include "files/wording.hpp"
#include "text/utf8.hpp"

namespace yesterself {
namespace {

constexpr std::string_view kNotUtf8 = "not UTF-8; save the file as UTF-8 text";

constexpr std::string_view kCurlyQuote =
    R"(a curly quote, as word processors type; use the straight ")";

bool hasCurlyQuote(std::string_view text) {
  constexpr auto kQuotes = std::to_array<std::string_view>({"“", "”", "„", "‘", "’"});
  return std::ranges::any_of(
      kQuotes, [&](std::string_view quote) { return text.find(quote) != std::string_view::npos; });
}

/// The start of the word, number or quoted text that has a byte at `offset`.
std::size_t startOfToken(std::string_view compact, std::size_t offset) {
  constexpr std::string_view kBreaks = " []{},:";
  std::size_t start = 0;
  bool quoted = false;
  for (std::size_t at = 0; at < offset; ++at) {
    if (quoted && compact[at] == '\\') {
      ++at;
    } else if (compact[at] == '"') {
      start = quoted ? at + 1 : at;
      quoted = !quoted;
    } else if (!quoted && kBreaks.find(compact[at]) != std::string_view::npos) {
      start = at + 1;
    }
  }
  // A bracket, a comma or a colon is a token by itself.
  const bool punctuation = !quoted && offset < compact.size() && offset > start &&
                           compact[offset] != ' ' &&
                           kBreaks.find(compact[offset]) != std::string_view::npos &&
                           isJson(compact.substr(start, offset - start));
  return punctuation ? offset : start;
}

/// Whether the text ends in or just after an escape that is half of a pair.
bool endsInHalfAPair(std::string_view text) {
  constexpr std::size_t kEscapeLength = 6;
  const auto halfAt = [&](std::size_t fromEnd) {
    const std::string escape =
        fromEnd <= text.size() ? lowerCase(text.substr(text.size() - fromEnd, kEscapeLength)) : "";
    return escape.starts_with("\\ud") &&
           escape.find_first_not_of("0123456789abcdef", 2) == std::string::npos && escape[3] >= '8';
  };
  const auto highAt = [&](std::size_t fromEnd) {
    return halfAt(fromEnd) && lowerCase(text.substr(text.size() - fromEnd + 3, 1)) < "c";
  };
  return halfAt(kEscapeLength) || highAt(kEscapeLength + 1) || highAt(kEscapeLength + 2) ||
         highAt(kEscapeLength * 2);
}

/// `text` runs from the opening quote to where the parser stopped.
TextFault explainBadText(std::string_view text, std::size_t start, std::size_t stop) {
  const std::size_t length = stop - start;
  const char last = length < text.size() ? text[length] : '\n';
  const std::string_view before = text.substr(0, length);
  // It takes whatever is whole up to there, so what is left over is the start of an escape.
  const bool inEscape = !isJson(std::string(before) + '"');
  if (validUtf8(before) != before || (!inEscape && static_cast<unsigned char>(last) >= 0x80U)) {
    return {stop, std::string(kNotUtf8)};
  }
  if (last == '\n' || last == '\r') {
    return {start, fmt::format("this text has no closing quote on its line{}",
                               hasCurlyQuote(before) ? "; a curly one does not count" : "")};
  }
  if (!inEscape) {
    return {stop, "a tab or other control character in text; write a space, or \\t"};
  }
  return {stop, endsInHalfAPair(text)
                    ? R"(half of a pair of \u escapes; type the character itself)"
                    : "a backslash that starts no escape; write \\\\ for a backslash itself"};
}

std::string explainStrayWord(std::string_view word, bool startsFile) {
  if (validUtf8(word) != word) {
    return std::string(kNotUtf8);
  }
  if (isInvisible(firstCharacters(word, 1))) {
    return fmt::format("{} is an odd space, as copied from a web page; use ordinary spaces",
                       inQuotes(firstCharacters(word, 1)));
  }
  if (hasCurlyQuote(word)) {
    return std::string(kCurlyQuote);
  }
  std::string_view mend = "write a number, true or false, or put names and text in double quotes";
  if (word.starts_with('#')) {
    mend = R"(a comment starts with "//", and a row of the map goes in double quotes)";
  } else if (startsFile && findShareCode(word)) {
    mend = "this is a share code, so give the code itself in place of the file's name";
  } else if (startsFile) {
    mend = R"(the file must start with "{")";
  } else if (word.find_first_of(";=") != std::string_view::npos) {
    mend = R"(put ":" after a name, and "," between items)";
  } else if (word.ends_with('"')) {
    mend = R"(text needs a double quote at each end, and \" for one inside it)";
  } else if (lowerCase(word) == "true" || lowerCase(word) == "false") {
    mend = "write it in lower case";
  }
  return fmt::format("unexpected {}; {}", inQuotes(word), mend);
}

/// Meant for a number, but not one that JSON has: `.5`, `+2`, `02` or `2s`.
bool isBadNumber(std::string_view word) {
  return word.find_first_of("+-.0123456789") == 0 &&
         word.find_first_of(";\"") == std::string_view::npos && !isJson(word);
}

/// What is wrong with a token that is sound in itself. `previous` is the byte before it.
TextFault explainMisplaced(std::string_view rest, std::size_t start, char previous,
                           const ParserStop& stop) {
  using Wanted = ParserStop::Wanted;
  if ((rest.front() == ']' || rest.front() == '}') && previous == ',') {
    return {start, fmt::format("trailing comma before \"{}\"", rest.front())};
  }
  if (stop.wanted == Wanted::colon && previous != ':') {
    return {start, "expected \":\" after the field's name"};
  }
  if (stop.wanted == Wanted::name || (stop.inObject && previous == ',')) {
    return {start, "expected a field's name in double quotes"};
  }
  if (stop.wanted == Wanted::more && previous != ',') {
    return {start, fmt::format("expected \",\" or \"{}\" before this", stop.inObject ? '}' : ']')};
  }
  return {start, fmt::format("expected a value before \"{}\"", rest.front())};
}

/// Why the parser stopped, in the words of someone who typed the file.
TextFault explainStop(std::string_view compact, const ParserStop& stop) {
  const std::size_t start = startOfToken(compact, std::min(stop.offset, compact.size()));
  const std::string_view rest = compact.substr(start);
  const std::string_view read = rest.substr(0, stop.offset - start + 1);
  if (rest.starts_with('"') && !isJson(read)) {
    return explainBadText(read, start, stop.offset);
  }
  const std::string_view word = rest.substr(0, rest.find_first_of(" []{},:", 1));
  const std::size_t before = compact.substr(0, start).find_last_not_of(' ');
  const bool startsFile = before == std::string_view::npos;
  if (stop.wanted == ParserStop::Wanted::nothing) {
    return {start, "text after the end of the file's JSON; remove it, or a bracket above"};
  }
  if (stop.offset >= compact.size() && (rest.empty() || isJson(rest))) {
    return {compact.size(), startsFile && rest.empty()
                                ? "the file is empty"
                                : fmt::format("the file ends too soon; \"{}\" is missing",
                                              stop.inObject ? '}' : ']')};
  }
  if (stop.overflow) {
    return {start, "this number is too large"};
  }
  if (isBadNumber(word)) {
    return {start, inQuotes(word) + " is not a number; write one such as 3 or -0.5"};
  }
  const bool sound = rest.find_first_of("\"[]{},:") == 0 || isJson(word);
  if (!sound) {
    return {start, explainStrayWord(word, startsFile)};
  }
  return explainMisplaced(rest, start, startsFile ? ' ' : compact[before], stop);
}

/// Columns count characters, as editors do.
Problem locate(std::string_view text, TextFault fault) {
  const std::string_view before = text.substr(0, fault.offset).substr(byteOrderMarkSize(text));
  const std::string_view line = before.substr(before.rfind('\n') + 1);
  return {.message = std::move(fault.message),
          .line = static_cast<int>(std::ranges::count(before, '\n')) + 1,
          .column = static_cast<int>(characterCount(line)) + 1};
}

}  // namespace

std::optional<Problem> syntaxProblem(std::string_view text, const JsonOutline& outline,
                                     const std::optional<ParserStop>& stop) {
  if (outline.fault && (!stop || stop->offset >= outline.compact.size())) {
    return locate(text, *outline.fault);
  }
  if (!stop) {
    return std::nullopt;
  }
  TextFault fault = explainStop(outline.compact, *stop);
  fault.offset = offsetInOriginal(text, fault.offset);
  return locate(text, std::move(fault));
}

}  // namespace yesterself
