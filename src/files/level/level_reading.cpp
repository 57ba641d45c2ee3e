
#include <array>
#include <limits>
#include <utility>

#include "files/disk/disk.hpp"
#include "files/json/json_record.hpp"
#include "files/level/field_description.hpp"
#include "files/level/field_json.hpp"
#include "files/level/level_json.hpp"
#include "files/level/level_problems.hpp"
#include "files/pack/theme_choice.hpp"
#include "files/wording.hpp"
#include "text/utf8.hpp"

namespace yesterself {
namespace {

/// A misspelt type is reported, and then taken for the one meant, to check the rest.
std::optional<Kind> readKind(const JsonNode& node) {
  std::vector<std::string_view> types;
  for (const Kind& kind : allKinds()) {
    types.push_back(infoOf(kind).type);
  }
  if (const auto index = node.choice(types, "type")) {
    return allKinds()[*index];
  }
  const auto meant = node.isText() ? closestName(*node.text(), types) : std::nullopt;
  return meant ? kindNamed(*meant) : std::nullopt;
}

void complainOfNoType(const JsonNode& thing) {
  constexpr std::array<std::string_view, 1> kType{"type"};
  thing.forEachMember([&](const std::string& name, const JsonNode& member) {
    if (closestName(name, kType)) {
      member.complain("unknown field; " + suggestionFor(name, kType));
      thing.document().spoil(thing.place());
    }
  });
  if (!thing.document().spoilt(thing.place())) {
    thing.complain(R"(has no "type"; add one, such as "type": "plate")");
  }
}

std::optional<Thing> readThing(const JsonNode& node) {
  std::optional<JsonRecord> record = JsonRecord::of(node);
  if (!record) {
    return std::nullopt;
  }
  const auto type = record->find("type");
  if (!type) {
    complainOfNoType(node);
  }
  const auto kind = type ? readKind(*type) : std::nullopt;
  if (!kind) {
    node.document().spoil(node.place());
    return std::nullopt;
  }
  Thing thing{.kind = *kind};
  record->read("id", thing.id);
  if (const auto at = record->require("at", "a tile, [x, y]")) {
    thing.at = readTile(*at).value_or(Tile{});
  }
  for (const Field& field : fieldsOf(thing.kind)) {
    const bool required = field.need == Need::required;
    if (const auto value = required ? record->require(field.name, shapeOfField(field).words)
                                    : record->find(field.name)) {
      readField(*value, field);
    }
  }
  record->finish();
  return thing;
}

std::optional<Prop> readLevelProp(const JsonNode& node) {
  std::optional<JsonRecord> record = JsonRecord::of(node);
  if (!record) {
    return std::nullopt;
  }
  Prop prop;
  if (const auto name = record->require("prop", "the name of a prop or a townsperson")) {
    prop.name = fixedWord(name->text().value_or(""));
    if (const std::size_t length = characterCount(prop.name); length > kMaxNameLength) {
      node.document().reportExcess(name->place(), counted(length, "character"), kMaxNameLength);
    }
  }
  if (const auto at = record->find("at")) {
    prop.at = readTile(*at);
  }
  record->read("mirrored", prop.mirrored);
  record->finish();
  return prop;
}

Blueprint readBlueprint(JsonRecord& record) {
  Blueprint level;
  record.read("name", level.name);
  record.read("author", level.author);
  record.read("theme", level.theme);
  level.theme = fixedWord(level.theme);
  if (const auto par = record.find("par")) {
    level.par = par->whole(1, kMaxLoops);
  }
  record.read("max_loops", level.maxLoops, 1, kMaxLoops);
  record.read("keepsakes", level.keepsakes);
  if (const auto seed = record.find("seed")) {
    level.seed = readSeed(*seed).value_or(0);
  }
  if (const auto hints = record.find("hints")) {
    level.hints = hints->texts(kMaxHints, "hint");
  }
  if (const auto map = record.require("map", "a list of rows of tiles")) {
    level.map = readMap(*map);
  }
  if (const auto things = record.find("things")) {
    // One that cannot be read still takes its place in the list, as places in messages count.
    things->forEachItem(kMaxThings, "thing", [&](const JsonNode& item) {
      level.things.push_back(readThing(item).value_or(Thing{Crate{}}));
    });
  }
  if (const auto props = record.find("props")) {
    props->forEachItem(kMaxLevelProps, "prop", [&](const JsonNode& item) {
      level.props.push_back(readLevelProp(item).value_or(Prop{}));
    });
  }
  record.finish();
  return level;
}

Loaded<LevelFile> levelIn(JsonDocument& document, Readiness readiness,
                          const std::optional<std::filesystem::path>& folder) {
  std::optional<LevelFile> level = readLevel(document.root(), folder);
  if (readiness == Readiness::playable && hasErrors(document.problems())) {
    level.reset();
  }
  return {std::move(level), document.problems()};
}

}  // namespace

std::optional<Seed> readSeed(const JsonNode& node) {
  const auto seed = node.wideWhole(0, std::numeric_limits<Seed>::max());
  return seed ? std::optional{static_cast<Seed>(*seed)} : std::nullopt;
}

std::optional<LevelFile> readLevel(const std::optional<JsonNode>& node,
                                   const std::optional<std::filesystem::path>& folder) {
  std::optional<JsonRecord> record = JsonRecord::ofFile(node);
  if (!record) {
    return std::nullopt;
  }
  if (node->has("loops") && !node->has("map")) {
    node->complain(R"(this is a replay, not a level: it has "loops" and no "map")");
    return std::nullopt;
  }
  JsonDocument& document = node->document();
  LevelFile file{readBlueprint(*record), record->schema(), document.hadComments()};
  const bool whole = !hasErrors(document.problems());
  if (folder) {
    file.blueprint.home = homeIn(*folder);
    if (auto fault = settleTheme(file.blueprint.theme, folder)) {
      document.report({.place = "theme", .message = std::move(*fault)});
      document.spoil("theme");
    }
  }
  for (Problem& problem : problemsOf(file.blueprint)) {
    if (!node->place().empty()) {
      problem.place = node->place() + '.' + problem.place;
    }
    // A level that was only partly read would give false warnings.
    if ((whole || problem.severity == Severity::error) && !document.spoilt(problem.place)) {
      document.report(std::move(problem));
    }
  }
  return whole ? std::optional{std::move(file)} : std::nullopt;
}

Loaded<LevelFile> parseLevel(std::string_view text, std::string_view file, Readiness readiness,
                             const std::optional<std::filesystem::path>& folder) {
  JsonDocument document(text, file);
  return levelIn(document, readiness, folder);
}

Loaded<LevelFile> loadLevel(const std::filesystem::path& path, Readiness readiness) {
  JsonDocument document(path);
  return levelIn(document, readiness,
                 isFile(path) ? std::optional{path.parent_path()} : std::nullopt);
}

}  // namespace yesterself
