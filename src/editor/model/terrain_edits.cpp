#include "editor/model/terrain_edits.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include "editor/model/thing_edits.hpp"
#include "files/level/level_problems.hpp"
#include "files/replay/replay_edits.hpp"
#include "game/play/guidance/hint_marks.hpp"
#include "text/utf8.hpp"

namespace yesterself {
namespace {

/// A column or a row of the map.
struct MapLine {
  int Tile::* axis;
  int index;
};

int lengthAlong(const TileMap& map, int Tile::* axis) {
  return axis == &Tile::x ? map.width() : map.height();
}

/// The line that is doubled or dropped to move a side. It lies just inside the wall, except at the
/// bottom, where the floor itself grows so that nothing is left hanging above it.
MapLine seamOf(const TileMap& map, Direction side) {
  const bool sideways = side == Direction::left || side == Direction::right;
  int Tile::* const axis = sideways ? &Tile::x : &Tile::y;
  const int last = lengthAlong(map, axis) - 1;
  if (side == Direction::down) {
    return {axis, last};
  }
  return {axis, std::clamp(side == Direction::right ? last - 1 : 1, 0, last)};
}

bool holdsAnything(Blueprint& level, MapLine line) {
  for (const Terrain landmark : {Terrain::pod, Terrain::core}) {
    if (const auto tile = level.map.find(landmark); tile && (*tile).*line.axis == line.index) {
      return true;
    }
  }
  for (Thing& thing : level.things) {
    for (const Tile* anchor : anchorsOf(thing)) {
      const TileArea area = areaAt(thing, *anchor);
      if (area.first.*line.axis <= line.index && line.index <= area.last.*line.axis) {
        return true;
      }
    }
  }
  return false;
}

/// With a `change` of 1, puts a copy of `source` in at `at`; with -1, takes the line at `at` out.
void spliceLine(Blueprint& level, MapLine at, int source, int change) {
  const TileMap old = std::move(level.map);
  Tile size{old.width(), old.height()};
  size.*at.axis += change;
  level.map = TileMap(size.x, size.y);
  for (int y = 0; y < size.y; ++y) {
    for (int x = 0; x < size.x; ++x) {
      Tile from{x, y};
      int& along = from.*at.axis;
      const bool added = change > 0 && along == at.index;
      along = added ? source : along - (along >= at.index ? change : 0);
      const Terrain terrain = old.at(from);
      level.map.set({x, y}, added && isLandmark(terrain) ? Terrain::empty : terrain);
    }
  }
  for (Thing& thing : level.things) {
    for (Tile* anchor : anchorsOf(thing)) {
      anchor->*at.axis += anchor->*at.axis >= at.index ? change : 0;
    }
  }
  for (Prop& prop : level.props) {
    if (prop.at && (*prop.at).*at.axis >= at.index) {
      (*prop.at).*at.axis = std::clamp((*prop.at).*at.axis + change, 0, kMaxMapSide - 1);
    }
  }
}

void shiftHints(Blueprint& level, LineShift shift) {
  for (std::string& hint : level.hints) {
    std::string shifted = withMarksReplaced(hint, [shift](Tile tile) {
      tile.*shift.axis = shift(tile.*shift.axis);
      return fmt::format("{{at:{},{}}}", tile.x, tile.y);
    });
    // One that outgrew the limit could not be read back.
    if (firstCharacters(shifted, kMaxHintLength) == shifted) {
      hint = std::move(shifted);
    }
  }
}

}  // namespace

TileArea areaBetween(Tile a, Tile b) {
  return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}};
}

Tile clampedTo(const TileMap& map, Tile tile) {
  return {std::clamp(tile.x, 0, map.width() - 1), std::clamp(tile.y, 0, map.height() - 1)};
}

void paintTile(TileMap& map, Tile tile, Terrain terrain) {
  if (!map.contains(tile) || isLandmark(map.at(tile))) {
    return;
  }
  if (const auto old = isLandmark(terrain) ? map.find(terrain) : std::nullopt) {
    map.set(*old, Terrain::empty);
  }
  map.set(tile, terrain);
}

void paintLine(TileMap& map, Tile from, Tile to, Terrain terrain) {
  const int steps = std::max({std::abs(to.x - from.x), std::abs(to.y - from.y), 1});
  for (int step = 0; step <= steps; ++step) {
    paintTile(map,
              {from.x + (to.x - from.x) * step / steps, from.y + (to.y - from.y) * step / steps},
              terrain);
  }
}

void paintArea(TileMap& map, TileArea area, Terrain terrain) {
  for (int y = area.first.y; y <= area.last.y; ++y) {
    paintLine(map, {area.first.x, y}, {area.last.x, y}, terrain);
  }
}

void floodFill(TileMap& map, Tile start, Terrain terrain) {
  const Terrain patch = map.at(start);
  if (patch == terrain || isLandmark(patch)) {
    return;
  }
  std::vector<Tile> open{start};
  while (!open.empty()) {
    const auto [x, y] = open.back();
    open.pop_back();
    if (map.contains({x, y}) && map.at({x, y}) == patch) {
      map.set({x, y}, terrain);
      open.insert(open.end(), {{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}});
    }
  }
}

Tiles moveSide(LevelDraft& draft, Direction side, Tiles by) {
  Blueprint& level = draft.level;
  LineShift shift{.from = kMaxMapSide};
  const int change = sign(by);
  const bool farSide = side == Direction::right || side == Direction::down;
  Tiles moved;
  for (; moved != by; moved += Tiles{change}) {
    const MapLine seam = seamOf(level.map, side);
    const int length = lengthAlong(level.map, seam.axis);
    if (change > 0 ? length >= kMaxMapSide
                   : length <= kSmallestMapSide || holdsAnything(level, seam)) {
      break;
    }
    const int at = seam.index + (change > 0 && farSide ? 1 : 0);
    spliceLine(level, {seam.axis, at}, seam.index, change);
    shift = {seam.axis, std::min(shift.from, at), shift.by + change};
  }
  shiftHints(level, shift);
  for (Companion& companion : draft.companions) {
    companion.text = shiftedReplay(companion.text, shift);
  }
  return moved;
}

}  // namespace yesterself
