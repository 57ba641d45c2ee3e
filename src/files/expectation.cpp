#include "files/expectation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "files/field_json.hpp"
#include "files/json_record.hpp"
#include "files/result_json.hpp"
#include "files/wording.hpp"

namespace yesterself {
namespace {

constexpr std::size_t kMaxStages = 1000;

std::optional<Expectation> readExpectation(const JsonNode& node, std::optional<Ticks> until) {
  std::optional<JsonRecord> record = JsonRecord::of(node);
  if (!record) {
    return std::nullopt;
  }
  if (const auto own = record->find("until")) {
    until = readTick(*own);
  }
  for (const std::string_view field : kResultFields) {
    record->find(field);
  }
  record->finish();
  if (node.size() == (node.has("until") ? 1U : 0U)) {
    node.complain(R"(expects nothing; give some part of a result, such as {"outcome": "won"})");
  }
  return Expectation{until, node.value().dump()};
}

bool holdsObjects(const nlohmann::json& list) {
  return std::any_of(list.begin(), list.end(), [](const auto& item) { return item.is_object(); });
}

std::string suggestionAmong(const nlohmann::json& object, std::string_view typed) {
  std::vector<std::string_view> names;
  for (const auto& [name, value] : object.get_ref<const nlohmann::json::object_t&>()) {
    names.push_back(name);
  }
  return names.empty() ? "it has none here" : suggestionFor(typed, names);
}

void compare(const std::string& place, const nlohmann::json& expected, const nlohmann::json& found,
             std::vector<std::string>& lines) {
  if (expected.is_object() && found.is_object()) {
    for (const auto& [name, value] : expected.items()) {
      if (found.contains(name)) {
        compare(memberPlace(place, name), value, found[name], lines);
      } else if (lines.size() < kMaxProblems) {
        lines.push_back(fmt::format("{}: the result has no such field; {}",
                                    memberPlace(place, name), suggestionAmong(found, name)));
      }
    }
  } else if (!expected.is_array() || !found.is_array() || !holdsObjects(expected)) {
    if (expected != found) {
      lines.push_back(fmt::format("{}: expected {}, got {}", place, expected.dump(), found.dump()));
    }
  } else if (expected.size() != found.size()) {
    lines.push_back(fmt::format("{}: expected {}, got {}: {}", place,
                                counted(expected.size(), "item"), found.size(), found.dump()));
  } else {
    for (std::size_t index = 0; index < expected.size(); ++index) {
      compare(itemPlace(place, index), expected[index], found[index], lines);
    }
  }
}

}  // namespace

std::vector<Expectation> readExpectations(const JsonNode& expect, std::optional<Ticks> until) {
  std::vector<Expectation> stages;
  const auto add = [&](const JsonNode& node) {
    if (std::optional<Expectation> stage = readExpectation(node, until)) {
      stages.push_back(std::move(*stage));
    }
  };
  if (!expect.isList()) {
    add(expect);
  } else if (expect.size() == 0) {
    expect.complain("expects nothing; give at least one part of a result");
  } else {
    expect.forEachItem(kMaxStages, "part", add);
  }
  return stages;
}

std::vector<std::string> differences(const Expectation& expected, std::string_view result) {
  std::vector<std::string> lines;
  nlohmann::json part = nlohmann::json::parse(expected.json);
  part.erase("until");
  compare("", part, nlohmann::json::parse(result), lines);
  return lines;
}

}  // namespace yesterself
