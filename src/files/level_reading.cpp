#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <utility>

#include "files/field_json.hpp"
#include "files/json_record.hpp"
#include "files/level_json.hpp"
#include "files/level_problems.hpp"
#include "files/wording.hpp"

namespace yesterself {
namespace {

/// Strange characters become empty tiles, so that the rest can still be checked.
std::vector<Terrain> readMapRow(const JsonNode& node) {
  const std::string text = node.text().value_or("");
  if (const std::size_t width = characterCount(text); width > kMaxMapSide) {
    node.complain(fmt::format("{} tiles wide, but the limit is {}", width, kMaxMapSide));
    return {};
  }
  std::vector<Terrain> row;
  bool complained = false;
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view symbol = firstCharacters(rest, 1);
    const std::optional<Terrain> terrain = terrainWritten(symbol.front());
    if (!terrain && !std::exchange(complained, true)) {
      node.complain(fmt::format("unknown tile {} at x = {}; the tiles are # . = H ^ % P and C",
                                inQuotes(symbol), row.size()));
    }
    row.push_back(terrain.value_or(Terrain::empty));
    rest.remove_prefix(symbol.size());
  }
  return row;
}

TileMap readMap(const JsonNode& node) {
  std::vector<std::vector<Terrain>> rows;
  std::size_t width = 0;
  node.forEachItem(kMaxMapSide, "row", [&](const JsonNode& item) {
    const std::vector<Terrain>& row = rows.emplace_back(readMapRow(item));
    width = std::max(width, row.size());
    const std::size_t first = rows.front().size();
    if (row.size() == first || first == 0 || node.document().spoilt(item.place())) {
      return;
    }
    item.complain(fmt::format("{} wide, but the {} {}", counted(row.size(), "tile"),
                              rows.size() == 2 ? "row above is" : "rows above are", first));
  });
  if (width == 0 || rows.front().empty()) {
    if (!node.document().spoilt(itemPlace(node.place(), 0))) {
      node.complain(R"(has an empty first row, or none; the least map is ["PC"])");
    }
    node.document().spoil(node.place());
    return {};
  }
  TileMap map(static_cast<int>(width), static_cast<int>(rows.size()));
  for (int y = 0; y < map.height(); ++y) {
    for (int x = 0; x < static_cast<int>(rows[y].size()); ++x) {
      map.set({x, y}, rows[y][x]);
    }
  }
  return map;
}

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

std::optional<Thing> readThing(const JsonNode& node) {
  std::optional<JsonRecord> record = JsonRecord::of(node);
  if (!record) {
    return std::nullopt;
  }
  const auto type = record->find("type");
  if (!type) {
    node.complain(R"(has no "type"; add one, such as "type": "plate")");
  }
  const auto kind = type ? readKind(*type) : std::nullopt;
  if (!kind) {
    node.document().spoil(node.place());
    return std::nullopt;
  }
  Thing thing{.kind = *kind};
  record->read("id", thing.id);
  if (const auto at = record->require("at", "Its tile, as [x, y].")) {
    thing.at = readTile(*at).value_or(Tile{});
  }
  for (const Field& field : fieldsOf(thing.kind)) {
    const bool required = field.need == Need::required;
    if (const auto value =
            required ? record->require(field.name, field.help) : record->find(field.name)) {
      readField(*value, field);
    }
  }
  record->finish();
  return thing;
}

Blueprint readBlueprint(JsonRecord& record) {
  Blueprint level;
  record.read("name", level.name);
  record.read("author", level.author);
  record.read("theme", level.theme);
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
  if (const auto map = record.require("map", "A list of rows of tiles.")) {
    level.map = readMap(*map);
  }
  if (const auto things = record.find("things")) {
    // One that cannot be read still takes its place in the list, as places in messages count.
    things->forEachItem(kMaxThings, "thing", [&](const JsonNode& item) {
      level.things.push_back(readThing(item).value_or(Thing{Crate{}}));
    });
  }
  record.finish();
  return level;
}

Loaded<LevelFile> levelIn(JsonDocument& document, Readiness readiness) {
  std::optional<LevelFile> level = readLevel(document.root());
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

std::optional<LevelFile> readLevel(const std::optional<JsonNode>& node) {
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

Loaded<LevelFile> parseLevel(std::string_view text, std::string_view file, Readiness readiness) {
  JsonDocument document(text, file);
  return levelIn(document, readiness);
}

Loaded<LevelFile> loadLevel(const std::filesystem::path& path, Readiness readiness) {
  JsonDocument document(path);
  return levelIn(document, readiness);
}

}  // namespace yesterself
