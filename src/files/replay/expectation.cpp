#include "files/replay/expectation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "files/json/json_record.hpp"
#include "files/level/field_json.hpp"
#include "files/replay/result_json.hpp"
#include "files/wording.hpp"

namespace yesterself {
namespace {

void readEvents(JsonRecord& record, std::string_view field, EventList list, const TestSetting& test,
                Expectation& stage) {
  const std::optional<JsonNode> node = record.find(field);
  if (!node) {
    return;
  }
  std::size_t index = 0;
  node->forEachItem(kMaxEventPatterns, "event", [&](const JsonNode& item) {
    if (auto pattern = readEventPattern(item, list, test.level, static_cast<int>(stage.loop) + 1)) {
      pattern->place = itemPlace(field, index++);
      stage.events.push_back(std::move(*pattern));
    }
  });
  if (node->isList() && node->size() == 0) {
    node->complain(R"(expects nothing; name an event, such as "door_opened")");
  }
}

std::optional<Expectation> readExpectation(const JsonNode& node, const TestSetting& test) {
  std::optional<JsonRecord> record = JsonRecord::of(node);
  if (!record) {
    return std::nullopt;
  }
  int loop = test.loops;
  record->read("in_loop", loop, 1, test.loops);
  Expectation stage{.loop = static_cast<LoopId>(loop - 1), .namesLoop = node.has("in_loop")};
  if (const auto own = record->find("until")) {
    stage.until = readTick(*own);
  } else if (loop == test.loops) {
    stage.until = test.until;
  }
  nlohmann::json part = nlohmann::json::object();
  for (const std::string_view field : kResultFields) {
    if (const auto expected = record->find(field)) {
      part[std::string(field)] = expected->value();
    }
  }
  stage.json = part.dump();
  readEvents(*record, "events", EventList::wanted, test, stage);
  readEvents(*record, "never", EventList::banned, test, stage);
  record->finish();
  if (node.size() == (node.has("until") ? 1U : 0U) + (node.has("in_loop") ? 1U : 0U)) {
    node.complain(R"(expects nothing; give some part of a result, such as {"outcome": "won"})");
  }
  return stage;
}

bool isRange(const nlohmann::json& expected) {
  const auto bounds = expected.items();
  return expected.is_object() && !expected.empty() &&
         std::all_of(bounds.begin(), bounds.end(), [](const auto& bound) {
           return (bound.key() == "min" || bound.key() == "max") && bound.value().is_number();
         });
}

bool meets(const nlohmann::json& expected, const nlohmann::json& found) {
  if (!found.is_number() || !isRange(expected)) {
    return expected == found;
  }
  const auto number = found.get<double>();
  return expected.value("min", number) <= number && number <= expected.value("max", number);
}

bool holdsObjects(const nlohmann::json& list) {
  return std::any_of(list.begin(), list.end(), [](const nlohmann::json& item) {
    return item.is_object() || (item.is_array() && holdsObjects(item));
  });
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
    if (!meets(expected, found)) {
      const bool slip = expected.is_object() && found.is_number() && !isRange(expected);
      lines.push_back(
          fmt::format("{}: expected {}, got {}{}", place, expected.dump(), found.dump(),
                      slip ? R"(; a range has a number for "min", "max" or both)" : ""));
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

std::vector<Expectation> readExpectations(const JsonNode& expect, const TestSetting& test) {
  std::vector<Expectation> stages;
  const auto add = [&](const JsonNode& node) {
    if (std::optional<Expectation> stage = readExpectation(node, test)) {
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
  compare("", nlohmann::json::parse(expected.json), nlohmann::json::parse(result), lines);
  return lines;
}

}  // namespace yesterself
