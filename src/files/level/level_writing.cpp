#include <algorithm>

#include "files/level/field_json.hpp"
#include "files/level/level_json.hpp"
#include "files/wording.hpp"

namespace yesterself {
namespace {

JsonItems mapRows(const TileMap& map) {
  JsonItems rows;
  for (int y = 0; y < map.height(); ++y) {
    std::string row;
    for (int x = 0; x < map.width(); ++x) {
      row += static_cast<char>(map.at({x, y}));
    }
    rows.push_back(jsonString(row));
  }
  return rows;
}

std::string thingLine(Thing thing) {
  JsonMembers members{{"type", jsonString(infoOf(thing.kind).type)}};
  if (!thing.id.empty()) {
    members.emplace_back("id", jsonString(thing.id));
  }
  members.emplace_back("at", tileText(thing.at));
  Kind fresh = allKinds()[thing.kind.index()];
  const Fields defaults = fieldsOf(fresh);
  const Fields fields = fieldsOf(thing.kind);
  for (std::size_t index = 0; index < fields.size(); ++index) {
    std::string value = fieldJson(fields[index]);
    if (fields[index].need == Need::required || value != fieldJson(defaults[index])) {
      members.emplace_back(fields[index].name, std::move(value));
    }
  }
  return inlineObject(members);
}

std::string propLine(const Prop& prop) {
  JsonMembers members{{"prop", jsonString(prop.name)}};
  if (prop.at) {
    members.emplace_back("at", tileText(*prop.at));
  }
  if (prop.mirrored) {
    members.emplace_back("mirrored", jsonFlag(true));
  }
  return inlineObject(members);
}

}  // namespace

JsonMembers levelMembers(const Blueprint& level, std::string_view schema) {
  JsonMembers members;
  const auto add = [&](std::string_view name, bool wanted, std::string value) {
    if (wanted) {
      members.emplace_back(name, std::move(value));
    }
  };
  const Blueprint defaults;
  JsonItems things(level.things.size());
  std::ranges::transform(level.things, things.begin(), thingLine);

  add("$schema", !schema.empty(), jsonString(schema));
  add("format", true, std::to_string(kFileFormat));
  add("name", !level.name.empty(), jsonString(level.name));
  add("author", !level.author.empty(), jsonString(level.author));
  add("theme", !level.theme.empty(), jsonString(level.theme));
  add("par", level.par.has_value(), std::to_string(level.par.value_or(0)));
  add("max_loops", level.maxLoops != defaults.maxLoops, std::to_string(level.maxLoops));
  add("keepsakes", level.keepsakes != defaults.keepsakes, jsonFlag(level.keepsakes));
  add("seed", level.seed != defaults.seed, std::to_string(level.seed));
  add("hints", !level.hints.empty(), blockList(jsonStrings(level.hints)));
  add("map", true, blockList(mapRows(level.map)));
  add("things", !things.empty(), blockList(things));
  JsonItems props(level.props.size());
  std::ranges::transform(level.props, props.begin(), propLine);
  add("props", !props.empty(), blockList(props));
  return members;
}

std::string levelText(const Blueprint& level, std::string_view schema) {
  return jsonFile(levelMembers(level, schema));
}

}  // namespace yesterself
