#include "files/json/json_node.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "files/disk/disk.hpp"
#include "files/json/json_syntax.hpp"
#include "files/share/share_code.hpp"
#include "files/wording.hpp"

namespace yesterself {

std::string memberPlace(std::string_view parent, std::string_view name) {
  const bool plain = !name.empty() && name.size() <= 60 && std::ranges::none_of(name, [](char c) {
    const auto byte = static_cast<unsigned char>(c);
    return byte <= ' ' || byte > '~' || c == '.' || c == '[';
  });
  return fmt::format("{}{}{}", parent, parent.empty() ? "" : ".",
                     plain ? std::string(name) : inQuotes(name));
}

std::string itemPlace(std::string_view parent, std::size_t index) {
  return fmt::format("{}[{}]", parent, index);
}

JsonDocument::JsonDocument(std::string_view text, std::string_view file) : file_(file) {
  parse(text);
}

JsonDocument::JsonDocument(const std::filesystem::path& path) : file_(shownName(path)) {
  Loaded<std::string> text = isShareCode(path) ? readShareCode(pathText(path)) : readFile(path);
  problems_ = std::move(text.problems);
  if (text.value) {
    parse(*text.value);
  }
}

JsonDocument::~JsonDocument() = default;

void JsonDocument::parse(std::string_view text) {
  const JsonOutline outline = outlineJson(text);
  hadComments_ = outline.hadComments;
  Problems duplicates;
  auto root = std::make_unique<nlohmann::json>();
  if (auto error =
          syntaxProblem(text, outline, parseJsonTree(outline.compact, *root, duplicates))) {
    report(std::move(*error));
    cutShort_ = outline.tooLarge;
    if (!cutShort_) {
      return;
    }
  }
  for (Problem& duplicate : duplicates) {
    report(std::move(duplicate));
  }
  root_ = std::move(root);
}

std::optional<JsonNode> JsonDocument::root() {
  return root_ ? std::optional{JsonNode(*this, *root_, "")} : std::nullopt;
}

void JsonDocument::report(Problem problem) {
  const bool error = problem.severity == Severity::error;
  const std::size_t count = ++(error ? errorCount_ : warningCount_);
  if (count > kMaxProblems + 1 || cutShort_) {
    return;
  }
  if (count > kMaxProblems) {
    problem = {.message = fmt::format("only the first {} {} are listed", kMaxProblems,
                                      error ? "problems" : "warnings"),
               .severity = problem.severity};
  }
  if (problem.file.empty()) {
    problem.file = file_;
  }
  problems_.push_back(std::move(problem));
}

void JsonDocument::reportExcess(const std::string& place, std::string_view amount,
                                std::size_t most) {
  const std::string message =
      fmt::format("{}{}, but the limit is {}", cutShort_ ? "at least " : "", amount, most);
  if (cutShort_ && !full()) {
    problems_.push_back({.file = file_, .place = place, .message = message});
  }
  spoil(place);
  report({.place = place, .message = message});
}

void JsonDocument::spoil(std::string place) {
  if (!full()) {
    spoilt_.push_back(std::move(place));
  }
}

bool JsonDocument::spoilt(std::string_view place) const {
  return std::ranges::any_of(spoilt_, [&](const std::string& outer) {
    return place.starts_with(outer) && (place.size() == outer.size() ||
                                        place[outer.size()] == '.' || place[outer.size()] == '[');
  });
}

void JsonNode::complain(std::string message) const {
  document_->spoil(place_);
  document_->report({.place = place_, .message = std::move(message)});
}

void JsonNode::warn(std::string message) const {
  document_->report(
      {.place = place_, .message = std::move(message), .severity = Severity::warning});
}

void JsonNode::complainOfType(std::string_view what, std::string_view mend) const {
  std::string found = "an object";
  if (isText()) {
    found = "the text " + inQuotes(value_->get_ref<const std::string&>());
  } else if (isList()) {
    found = "a list of " + counted(size(), "item");
  } else if (!isObject()) {
    found = value_->dump();
  }
  complain(fmt::format("expected {}, not {}{}", what, found, mend));
}

void JsonNode::complainOfScalar(std::string_view what) const {
  const nlohmann::json inside =
      isText() ? nlohmann::json::parse(firstCharacters(value_->get_ref<const std::string&>(), 30),
                                       nullptr, false)
               : nullptr;
  complainOfType(what,
                 inside.is_number() || inside.is_boolean() ? "; write it without quotes" : "");
}

bool JsonNode::isText() const { return value_->is_string(); }
bool JsonNode::isList() const { return value_->is_array(); }
bool JsonNode::isObject() const { return value_->is_object(); }
bool JsonNode::has(std::string_view name) const { return value_->contains(name); }
std::size_t JsonNode::size() const { return value_->size(); }

std::optional<bool> JsonNode::flag() const {
  if (!value_->is_boolean()) {
    complainOfScalar("true or false");
    return std::nullopt;
  }
  return value_->get<bool>();
}

std::optional<std::string> JsonNode::text() const {
  if (!isText()) {
    complainOfType("text in double quotes");
    return std::nullopt;
  }
  return value_->get<std::string>();
}

std::optional<double> JsonNode::number(double least, double most) const {
  if (!value_->is_number() || value_->get<double>() < least || value_->get<double>() > most) {
    complainOfScalar(fmt::format("a number from {} to {}", least, most));
    return std::nullopt;
  }
  return value_->get<double>();
}

std::optional<std::int64_t> JsonNode::wideWhole(std::int64_t least, std::int64_t most,
                                                std::string_view what) const {
  if (value_->is_number()) {
    const auto number = value_->get<double>();
    if (number == std::floor(number) && number >= static_cast<double>(least) &&
        number <= static_cast<double>(most)) {
      return static_cast<std::int64_t>(number);
    }
  }
  complainOfScalar(what.empty() ? fmt::format("a whole number from {} to {}", least, most) : what);
  return std::nullopt;
}

std::optional<int> JsonNode::whole(int least, int most, std::string_view what) const {
  const auto number = wideWhole(least, most, what);
  return number ? std::optional{static_cast<int>(*number)} : std::nullopt;
}

std::optional<std::size_t> JsonNode::choice(std::span<const std::string_view> names,
                                            std::string_view noun) const {
  if (!isText()) {
    complainOfType(eitherName(names));
    return std::nullopt;
  }
  const auto& typed = value_->get_ref<const std::string&>();
  const auto found = std::ranges::find(names, fixedWord(typed));
  if (found == names.end()) {
    complain(fmt::format("unknown {} {}; {}", noun, inQuotes(typed), suggestionFor(typed, names)));
    return std::nullopt;
  }
  return static_cast<std::size_t>(found - names.begin());
}

bool JsonNode::isTuple(std::size_t count, std::string_view shape) const {
  const bool fits = isList() && size() == count;
  if (!fits) {
    complainOfType(shape);
  }
  return fits;
}

JsonNode JsonNode::item(std::size_t index) const {
  return {*document_, value_->at(index), itemPlace(place_, index)};
}

void JsonNode::forEachItem(std::size_t most, std::string_view noun,
                           const std::function<void(const JsonNode&)>& visit) const {
  if (!isList()) {
    complainOfType(fmt::format("a list of {}s in [ ]", noun));
  } else if (size() > most) {
    document_->reportExcess(place_, counted(size(), noun), most);
  } else {
    for (std::size_t index = 0; index < size() && !document_->full(); ++index) {
      visit(item(index));
    }
  }
}

void JsonNode::forEachMember(
    const std::function<void(const std::string&, const JsonNode&)>& visit) const {
  if (!isObject()) {
    complainOfType("an object in { }");
    return;
  }
  for (auto member = value_->begin(); member != value_->end() && !document_->full(); ++member) {
    visit(member.key(), {*document_, member.value(), memberPlace(place_, member.key())});
  }
}

std::vector<std::string> JsonNode::texts(std::size_t most, std::string_view noun) const {
  std::vector<std::string> all;
  forEachItem(most, noun, [&](const JsonNode& one) { all.push_back(one.text().value_or("")); });
  return all;
}

}  // namespace yesterself
