#include "files/level/level_schema.hpp"

#include <fmt/format.h>

#include "files/level/field_description.hpp"

namespace yesterself {
namespace {

std::string propertySchema(const FieldDescription& field) {
  JsonMembers members{
      {"description", jsonString(fmt::format("{} Takes {}.", field.help, field.shape.words))}};
  members.insert(members.end(), field.shape.schema.begin(), field.shape.schema.end());
  if (!field.defaultJson.empty()) {
    members.emplace_back("default", field.defaultJson);
  }
  return blockObject(members);
}

/// The keywords of an object that has `fields`, after the `properties` that are given.
JsonMembers objectKeywords(JsonMembers properties, const FieldDescriptions& fields,
                           JsonItems required = {}) {
  for (const FieldDescription& field : fields) {
    properties.emplace_back(field.name, propertySchema(field));
    if (field.need == Need::required) {
      required.push_back(jsonString(field.name));
    }
  }
  return {{"type", jsonString("object")},
          {"required", inlineList(required)},
          {"properties", blockObject(properties)}};
}

std::string kindSchema(const Kind& kind) {
  const KindInfo& info = infoOf(kind);
  // The common fields are described once, and only let through here.
  JsonMembers common{{"type", inlineObject({{"description", jsonString(info.help)}})}};
  for (const FieldDescription& field : commonFieldDescriptions()) {
    common.emplace_back(field.name, jsonFlag(true));
  }
  JsonMembers members = objectKeywords(common, fieldDescriptionsOf(kind));
  members.emplace_back("additionalProperties", jsonFlag(false));
  return blockObject(members);
}

/// Choosing by `if`, rather than `oneOf`, lets an editor report the faults of the one kind meant.
std::string thingSchema() {
  JsonItems types;
  JsonItems cases;
  for (const Kind& kind : allKinds()) {
    const std::string_view type = infoOf(kind).type;
    types.push_back(jsonString(type));
    cases.push_back(fmt::format(
        R"({{"if": {{"required": ["type"], "properties": {{"type": {{"const": "{0}"}}}}}}, )"
        R"("then": {{"$ref": "#/definitions/{0}"}}}})",
        type));
  }
  const std::string type =
      blockObject({{"description", jsonString("The kind of thing.")}, {"enum", inlineList(types)}});
  JsonMembers members =
      objectKeywords({{"type", type}}, commonFieldDescriptions(), {jsonString("type")});
  members.emplace_back("allOf", blockList(cases));
  return blockObject(members);
}

}  // namespace

std::string levelSchema() {
  JsonMembers definitions{{"thing", thingSchema()}};
  for (const Kind& kind : allKinds()) {
    definitions.emplace_back(infoOf(kind).type, kindSchema(kind));
  }
  JsonMembers members{
      {"$schema", jsonString("http://json-schema.org/draft-07/schema#")},
      {"title", jsonString("Yesterself level")},
      {"description", jsonString("Each field by itself. `yesterself check` also checks how they "
                                 "fit together, such as that every signal is driven.")}};
  const JsonMembers level = objectKeywords({}, levelFieldDescriptions());
  members.insert(members.end(), level.begin(), level.end());
  members.emplace_back("additionalProperties", jsonFlag(false));
  members.emplace_back("definitions", blockObject(definitions));
  return jsonFile(members);
}

}  // namespace yesterself
