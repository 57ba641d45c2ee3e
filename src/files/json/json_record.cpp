#include "files/json/json_record.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <nlohmann/json.hpp>

#include "files/json/json_text.hpp"
#include "files/wording.hpp"

namespace yesterself {

std::optional<JsonRecord> JsonRecord::of(const JsonNode& node) {
  if (!node.isObject()) {
    node.complainOfType("an object in { }");
    return std::nullopt;
  }
  return JsonRecord(node);
}

std::optional<JsonRecord> JsonRecord::ofFile(const std::optional<JsonNode>& node) {
  std::optional<JsonRecord> record = node ? of(*node) : std::nullopt;
  if (!record) {
    return std::nullopt;
  }
  record->read("$schema", record->schema_);
  return record->version("format", kFileFormat) ? std::move(record) : std::nullopt;
}

std::optional<int> JsonRecord::version(std::string_view name, int newest) {
  const auto field = find(name);
  const auto version =
      field ? field->whole(1, std::numeric_limits<int>::max(), "a version, such as 1")
            : std::nullopt;
  if (version > newest) {
    field->complain(fmt::format(
        "version {} is newer than this program knows ({}); update Yesterself", *version, newest));
    return std::nullopt;
  }
  return version.value_or(1);
}

std::optional<JsonNode> JsonRecord::find(std::string_view name) {
  known_.push_back(name);
  const auto member = node_.value().find(name);
  if (member == node_.value().end()) {
    return std::nullopt;
  }
  return JsonNode(node_.document(), *member, memberPlace(node_.place(), name));
}

std::optional<JsonNode> JsonRecord::require(std::string_view name, std::string_view takes) {
  std::optional<JsonNode> found = find(name);
  if (!found) {
    missing_.push_back({name, std::string(takes)});
    node_.document().spoil(memberPlace(node_.place(), name));
  }
  return found;
}

void JsonRecord::read(std::string_view name, bool& into) {
  if (const auto field = find(name)) {
    into = field->flag().value_or(into);
  }
}

void JsonRecord::read(std::string_view name, std::string& into) {
  if (const auto field = find(name)) {
    into = field->text().value_or(into);
  }
}

void JsonRecord::read(std::string_view name, int& into, int least, int most) {
  if (const auto field = find(name)) {
    into = field->whole(least, most).value_or(into);
  }
}

void JsonRecord::finish() {
  node_.forEachMember([&](const std::string& name, const JsonNode& member) {
    if (std::ranges::find(known_, name) == known_.end()) {
      member.complain("unknown field; " + suggestionFor(name, known_));
      const auto meant = closestName(name, known_);
      std::erase_if(missing_, [&](const Missing& field) { return field.name == meant; });
    }
  });
  for (const Missing& field : missing_) {
    node_.document().report({.place = memberPlace(node_.place(), field.name),
                             .message = "missing; it takes " + field.takes});
  }
}

}  // namespace yesterself
