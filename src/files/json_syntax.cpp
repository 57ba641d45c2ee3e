#include "files/json_syntax.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>
#include <vector>

#include "files/json_node.hpp"
#include "files/json_text.hpp"
#include "files/wording.hpp"

namespace yesterself {
namespace {

constexpr std::string_view kNotUtf8 = "not UTF-8; save the file as UTF-8 text";

/// Where and why the parser gave up.
struct ParserStop {
  std::size_t offset = 0;  ///< Of the last byte that it read.
  std::string reason;
};

/// Follows the parser through the text, knowing the place that it is at.
class SyntaxPass final : public nlohmann::json::json_sax_t {
 public:
  explicit SyntaxPass(Problems& duplicates) : duplicates_(duplicates) {}

  const ParserStop& stop() const { return stop_; }
  bool finished() const { return started_ && open_.empty(); }
  bool inObject() const { return !open_.empty() && open_.back().object; }

  bool null() override { return value(); }
  bool boolean(bool /*flag*/) override { return value(); }
  bool number_integer(number_integer_t /*number*/) override { return value(); }
  bool number_unsigned(number_unsigned_t /*number*/) override { return value(); }
  bool number_float(number_float_t /*number*/, const string_t& /*text*/) override {
    return value();
  }
  bool string(string_t& /*text*/) override { return value(); }
  bool binary(binary_t& /*bytes*/) override { return value(); }
  bool start_object(std::size_t /*size*/) override { return open(true); }
  bool start_array(std::size_t /*size*/) override { return open(false); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool key(string_t& name) override {
    open_.back().name = name;
    if (!open_.back().names.insert(name).second && duplicates_.size() < kMaxProblems) {
      duplicates_.push_back({.place = place(), .message = "given twice; keep one of them"});
    }
    return true;
  }

  bool parse_error(std::size_t position, const std::string& /*token*/,
                   const nlohmann::json::exception& error) override {
    const std::string_view reason = error.what();
    // What follows this is the file's own text, which must not be taken for the parser's words.
    stop_ = {position - 1, std::string(reason.substr(0, reason.find("; last read")))};
    return false;
  }

 private:
  struct Container {
    bool object = false;
    std::size_t count = 0;
    std::string name;
    std::set<std::string> names;
  };

  bool value() {
    started_ = true;
    if (!open_.empty()) {
      ++open_.back().count;
    }
    return true;
  }
  bool open(bool object) {
    value();
    open_.push_back({.object = object});
    return true;
  }
  bool close() {
    open_.pop_back();
    return true;
  }
  std::string place() const {
    std::string text;
    for (const Container& container : open_) {
      text = container.object ? memberPlace(text, container.name)
                              : itemPlace(text, container.count - 1);
    }
    return text;
  }

  Problems& duplicates_;
  std::vector<Container> open_;
  bool started_ = false;
  ParserStop stop_;
};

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
    return {startOfToken(compact, stop.offset), "this text has no closing quote on its line"};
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
  if (word.starts_with("\u00A0")) {
    return "a no-break space, as copied from a web page; use ordinary spaces";
  }
  std::string_view mend =
      "write a number, true or false, or put names and text in straight double quotes";
  if (word.starts_with('#')) {
    mend = R"(a comment starts with "//", and a row of the map goes in double quotes)";
  } else if (startsFile) {
    mend = R"(the file must start with "{")";
  }
  return fmt::format("unexpected {}; {}", inQuotes(word), mend);
}

/// The parser's complaint in the words of someone who typed the file.
TextFault explainStop(std::string_view compact, const SyntaxPass& pass) {
  const ParserStop& stop = pass.stop();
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
  const char closer = pass.inObject() ? '}' : ']';
  if (pass.finished()) {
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
  if (says("invalid number")) {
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

std::optional<Problem> findSyntaxError(std::string_view text, const JsonOutline& outline,
                                       Problems& duplicates) {
  SyntaxPass pass(duplicates);
  const bool parsed = nlohmann::json::sax_parse(outline.compact, &pass);
  if (outline.fault && (parsed || pass.stop().offset >= outline.compact.size())) {
    return locate(text, *outline.fault);
  }
  if (parsed) {
    return std::nullopt;
  }
  TextFault fault = explainStop(outline.compact, pass);
  fault.offset = offsetInOriginal(text, fault.offset);
  return locate(text, std::move(fault));
}

}  // namespace yesterself
