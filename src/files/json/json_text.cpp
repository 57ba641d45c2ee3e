#include "files/json/json_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <nlohmann/json.hpp>

namespace yesterself {
namespace {

bool isPlainLetter(char letter) {
  return letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\';
}

JsonItems memberTexts(const JsonMembers& members) {
  JsonItems texts;
  texts.reserve(members.size());
  for (const auto& [name, value] : members) {
    texts.push_back(jsonString(name) + ": " + value);
  }
  return texts;
}

std::string indentedBlock(char open, const JsonItems& items, char close) {
  if (items.empty()) {
    return {open, close};
  }
  std::string text{open};
  for (const char letter : fmt::format("\n{}", fmt::join(items, ",\n"))) {
    text += letter;
    if (letter == '\n') {
      text += "  ";
    }
  }
  return text + '\n' + close;
}

}  // namespace

std::string jsonString(std::string_view text) {
  // Nearly all are plain words, and a bot asks for thousands of results a second.
  if (std::ranges::all_of(text, isPlainLetter)) {
    return std::string(1, '"').append(text).append(1, '"');
  }
  return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string validUtf8(std::string_view text) {
  return nlohmann::json::parse(jsonString(text)).get<std::string>();
}

std::string jsonEscapes(std::string_view text) {
  const std::string quoted = nlohmann::json(text).dump(-1, ' ', true);
  return quoted.substr(1, quoted.size() - 2);
}

std::string jsonFlag(bool value) { return value ? "true" : "false"; }

JsonItems jsonStrings(std::span<const std::string> texts) {
  JsonItems items(texts.size());
  std::ranges::transform(texts, items.begin(), jsonString);
  return items;
}

std::string inlineList(const JsonItems& items) {
  return fmt::format("[{}]", fmt::join(items, ", "));
}

std::string inlineObject(const JsonMembers& members) {
  return fmt::format("{{{}}}", fmt::join(memberTexts(members), ", "));
}

std::string blockList(const JsonItems& items) { return indentedBlock('[', items, ']'); }

std::string blockObject(const JsonMembers& members) {
  return indentedBlock('{', memberTexts(members), '}');
}

std::string unwrapped(std::string_view json) {
  std::string line;
  line.reserve(json.size());
  for (std::size_t start = 0; start < json.size();) {
    const std::size_t end = std::min(json.find('\n', start), json.size());
    line.append(line.ends_with(',') ? " " : "").append(json.substr(start, end - start));
    start = json.find_first_not_of("\n ", end);
  }
  return line;
}

std::string jsonFile(const JsonMembers& members) { return blockObject(members) + '\n'; }

}  // namespace yesterself
