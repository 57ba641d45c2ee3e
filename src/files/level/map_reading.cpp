#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "files/level/level_json.hpp"
#include "files/wording.hpp"

namespace yesterself {
namespace {

/// Strange characters become empty tiles, so that the rest can still be checked.
std::vector<Terrain> readMapRow(const JsonNode& node) {
  const std::string text = node.text().value_or("");
  if (const std::size_t width = characterCount(text); width > kMaxMapSide) {
    node.document().reportExcess(node.place(), fmt::format("{} tiles wide", width), kMaxMapSide);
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

/// Blames the rows that differ from most, so that one short first row is one problem.
void compareWidths(const JsonNode& map, const std::vector<std::size_t>& widths) {
  const std::size_t usual = std::ranges::max(widths, {}, [&](std::size_t width) {
    return width == 0 ? 0 : std::ranges::count(widths, width);
  });
  for (std::size_t y = 0; y < widths.size(); ++y) {
    const JsonNode row = map.item(y);
    if (widths[y] == usual || map.document().spoilt(row.place())) {
      continue;
    }
    std::string_view others = y == 1 ? "the row above is" : "the rows above are";
    if (widths.front() != usual) {
      others = "most rows are";
    }
    row.complain(fmt::format("{} wide, but {} {}", counted(widths[y], "tile"), others, usual));
  }
}

}  // namespace

TileMap readMap(const JsonNode& node) {
  std::vector<std::vector<Terrain>> rows;
  std::vector<std::size_t> widths;
  node.forEachItem(kMaxMapSide, "row", [&](const JsonNode& item) {
    widths.push_back(rows.emplace_back(readMapRow(item)).size());
  });
  const std::size_t widest = rows.empty() ? 0 : std::ranges::max(widths);
  if (widest == 0) {
    if (!node.document().spoilt(itemPlace(node.place(), 0))) {
      node.complain(R"(has no tiles; the least map is ["PC"])");
    }
    node.document().spoil(node.place());
    return {};
  }
  compareWidths(node, widths);
  TileMap map(static_cast<int>(widest), static_cast<int>(rows.size()));
  for (int y = 0; y < map.height(); ++y) {
    for (int x = 0; x < static_cast<int>(rows[y].size()); ++x) {
      map.set({x, y}, rows[y][x]);
    }
  }
  return map;
}

}  // namespace yesterself
