#include "files/json_syntax.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "files/json_text.hpp"
#include "files/wording.hpp"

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
  return start;
}

TextFault explainBadText(std::string_view compact, const ParserStop& stop) {
  const char last = stop.offset < compact.size() ? compact[stop.offset] : '\n';
  if (stop.reason.find("UTF-8") != std::string::npos) {
    return {stop.offset, std::string(kNotUtf8)};
  }
  if (last == '\n' || last == '\r') {
    const std::size_t start = startOfToken(compact, stop.offset);
    return {start, fmt::format("this text has no closing quote on its line{}",
                               hasCurlyQuote(compact.substr(start, stop.offset - start))
                                   ? "; a curly one does not count"
                                   : "")};
  }
  if (stop.reason.find("surrogate") != std::string::npos) {
    return {stop.offset, R"(half of a pair of \u escapes; type the character itself)"};
  }
  if (stop.reason.find("control character") != std::string::npos) {
    return {stop.offset, "a tab or other control character in text; write a space, or \\t"};
  }
  return {stop.offset, "a backslash that starts no escape; write \\\\ for a backslash itself"};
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
bool isBadNumber(std::string_view word, bool parserRefusedIt) {
  const bool leadingZero = word.size() > 1 && word[0] == '0' && word[1] >= '0' && word[1] <= '9';
  return leadingZero || (parserRefusedIt && word.find_first_of("+-.0123456789") == 0 &&
                         word.find_first_of(";\"") == std::string_view::npos);
}

/// The parser's complaint in the words of someone who typed the file.
TextFault explainStop(std::string_view compact, const ParserStop& stop) {
  const auto says = [&](std::string_view words) {
    return stop.reason.find(words) != std::string::npos;
  };
  if (says("invalid string")) {
    return explainBadText(compact, stop);
  }
  const std::size_t start = startOfToken(compact, std::min(stop.offset, compact.size()));
  const std::string_view rest = compact.substr(start);
  const std::string_view word = rest.substr(0, rest.find_first_of(" []{},:", 1));
  const std::size_t before = compact.substr(0, start).find_last_not_of(' ');
  const char closer = stop.inObject ? '}' : ']';
  if (stop.finished) {
    return {start, "text after the end of the file's JSON; remove it, or a bracket above"};
  }
  if (says("unexpected end of input")) {
    return {compact.size(), before == std::string_view::npos && rest.empty()
                                ? "the file is empty"
                                : fmt::format("the file ends too soon; \"{}\" is missing", closer)};
  }
  if (says("number overflow")) {
    return {start, "this number is too large"};
  }
  if (says("invalid number") || isBadNumber(word, says("invalid literal"))) {
    return {start, inQuotes(word) + " is not a number; write one such as 3 or -0.5"};
  }
  if (says("invalid literal") || says("invalid BOM")) {
    return {start, explainStrayWord(word, before == std::string_view::npos)};
  }
  const char last = compact[stop.offset];
  const bool closes = last == ']' || last == '}';
  if (closes && rest.front() == last && before != std::string_view::npos &&
      compact[before] == ',') {
    return {stop.offset, fmt::format("trailing comma before \"{}\"", last)};
  }
  if (says("; expected ':'")) {
    return {start, "expected \":\" after the field's name"};
  }
  if (says("; expected string literal")) {
    return {start, "expected a field's name in double quotes"};
  }
  if (says("; expected ']'") || says("; expected '}'")) {
    return {start, fmt::format("expected \",\" or \"{}\" before this", closer)};
  }
  return {stop.offset, fmt::format("expected a value before \"{}\"", last)};
}

/// Columns count characters, as editors do.
Problem locate(std::string_view text, TextFault fault) {
  const std::string_view before = text.substr(0, fault.offset).substr(startOfJson(text));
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
