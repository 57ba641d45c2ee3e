#include "editor/model/thing_edits.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "editor/model/wiring.hpp"

namespace yesterself {
namespace {

constexpr int kFirstJourney = 4;  ///< Tiles from a new platform to its far end.

/// `width` is the only `Tiles` field that is a size: a spring's height and a scale's travel are
/// not.
Tiles* widthOf(Kind& kind) {
  for (const Field& field : fieldsOf(kind)) {
    if (field.name == "width") {
      return std::get<Tiles*>(field.value);
    }
  }
  return nullptr;
}

TileArea extentOf(std::span<const Thing> things) {
  TileArea all = areaAt(things.front(), things.front().at);
  for (const Thing& thing : things) {
    for (const Tile anchor : anchorTilesOf(thing)) {
      const TileArea area = areaAt(thing, anchor);
      all = {areaBetween(all.first, area.first).first, areaBetween(all.last, area.last).last};
    }
  }
  return all;
}

/// Moves them by `x` and `y`, or by less if that keeps them on the map.
void shiftWithin(const TileMap& map, std::span<Thing> things, int x, int y) {
  const TileArea extent = extentOf(things);
  x = std::max(std::min(x, map.width() - 1 - extent.last.x), -extent.first.x);
  y = std::max(std::min(y, map.height() - 1 - extent.last.y), -extent.first.y);
  for (Thing& thing : things) {
    shiftThing(thing, x, y);
  }
}

}  // namespace

std::vector<Tile*> anchorsOf(Thing& thing) {
  std::vector<Tile*> anchors{&thing.at};
  if (Tile* end = memberOf<Tile>(thing.kind)) {
    anchors.push_back(end);
  } else if (auto* path = memberOf<std::vector<Tile>>(thing.kind)) {
    for (Tile& stop : *path) {
      anchors.push_back(&stop);
    }
  }
  return anchors;
}

std::vector<Tile> anchorTilesOf(Thing thing) {
  std::vector<Tile> tiles;
  std::ranges::transform(anchorsOf(thing), std::back_inserter(tiles),
                         [](const Tile* anchor) { return *anchor; });
  return tiles;
}

TileArea areaAt(const Thing& thing, Tile anchor) {
  const TileSize size = sizeOf(thing.kind);
  return {anchor, {anchor.x + size.width.count - 1, anchor.y + size.height.count - 1}};
}

std::optional<ThingId> thingOn(const Blueprint& level, Tile tile) {
  const auto bulk = [&](ThingId id) {
    const TileSize size = sizeOf(level.things[indexOf(id)].kind);
    return size.width.count * size.height.count;
  };
  const std::vector<ThingId> here = thingsIn(level, {tile, tile});
  const auto smallest = std::ranges::min_element(here.rbegin(), here.rend(), {}, bulk);
  return smallest == here.rend() ? std::nullopt : std::optional(*smallest);
}

std::vector<ThingId> thingsIn(const Blueprint& level, TileArea area) {
  const Box box{tileEdge(area.first.x), tileEdge(area.first.y), tileEdge(area.last.x + 1),
                tileEdge(area.last.y + 1)};
  std::vector<ThingId> found;
  for (std::size_t index = 0; index < level.things.size(); ++index) {
    if (overlap(boxOf(level.things[index]), box)) {
      found.push_back(static_cast<ThingId>(index));
    }
  }
  return found;
}

Thing newThing(const Blueprint& level, Kind kind, Tile tile) {
  const TileSize size = sizeOf(kind);
  Thing thing{std::move(kind), {tile.x, tile.y - size.height.count + 1}, {}};
  Tile end = thing.at;
  if (std::holds_alternative<Lift>(thing.kind)) {
    end.y += end.y > kFirstJourney ? -kFirstJourney : kFirstJourney;
  } else {
    const bool room = end.x + kFirstJourney + size.width.count < level.map.width();
    end.x += room ? kFirstJourney : -kFirstJourney;
  }
  extendPath(thing, clampedTo(level.map, end));
  if (auto* text = memberOf<std::string>(thing.kind); text != nullptr && text->empty()) {
    *text = "...";
  }
  shiftWithin(level.map, {&thing, 1}, 0, 0);
  wireNewcomer(level, thing.kind);
  return thing;
}

void moveThings(Blueprint& level, std::span<const ThingId> things, Tile from, Tile to) {
  if (things.empty() || from == to) {
    return;
  }
  std::vector<Thing> moved;
  std::ranges::transform(things, std::back_inserter(moved),
                         [&](ThingId id) { return level.things[indexOf(id)]; });
  shiftWithin(level.map, moved, to.x - from.x, to.y - from.y);
  for (std::size_t index = 0; index < things.size(); ++index) {
    level.things[indexOf(things[index])] = std::move(moved[index]);
  }
}

void removeThings(Blueprint& level, std::span<const ThingId> things) {
  std::vector<ThingId> lastFirst(things.begin(), things.end());
  std::ranges::sort(lastFirst, std::greater{});
  for (const ThingId id : lastFirst) {
    level.things.erase(level.things.begin() + static_cast<std::ptrdiff_t>(id));
  }
}

void shiftThing(Thing& thing, int x, int y) {
  for (Tile* anchor : anchorsOf(thing)) {
    *anchor = {anchor->x + x, anchor->y + y};
  }
}

std::vector<ThingId> pasteThings(Blueprint& level, std::vector<Thing> copies, Tile corner) {
  if (!copies.empty()) {
    const Tile from = extentOf(copies).first;
    shiftWithin(level.map, copies, corner.x - from.x, corner.y - from.y);
  }
  return addCopies(level, std::move(copies));
}

std::vector<ThingId> addCopies(Blueprint& level, std::vector<Thing> copies) {
  if (level.things.size() + copies.size() > kMaxThings ||
      !std::ranges::all_of(copies, [&](const Thing& copy) { return fitsOn(level.map, copy); })) {
    return {};
  }
  renameInnerSignals(level, copies);
  std::vector<ThingId> added;
  for (Thing& copy : copies) {
    if (std::ranges::find(level.things, copy.id, &Thing::id) != level.things.end()) {
      copy.id.clear();
    }
    added.push_back(static_cast<ThingId>(level.things.size()));
    level.things.push_back(std::move(copy));
  }
  return added;
}

bool isResizable(Kind kind) {
  return memberOf<TileSize>(kind) != nullptr || widthOf(kind) != nullptr;
}

void resizeThing(Thing& thing, TileArea area) {
  const Tiles width{area.last.x - area.first.x + 1};
  if (auto* size = memberOf<TileSize>(thing.kind)) {
    *size = {width, Tiles{area.last.y - area.first.y + 1}};
    thing.at = area.first;
  } else if (Tiles* ownWidth = widthOf(thing.kind)) {
    *ownWidth = width;
    const int shift = area.first.x - thing.at.x;
    for (Tile* anchor : anchorsOf(thing)) {
      anchor->x += shift;
    }
  }
}

bool fitsOn(const TileMap& map, const Thing& thing) {
  const TileArea extent = extentOf({&thing, 1});
  return map.contains(extent.first) && map.contains(extent.last);
}

std::optional<std::size_t> extendPath(Thing& thing, Tile stop) {
  for (const Field& field : fieldsOf(thing.kind)) {
    if (Tile* const* end = std::get_if<Tile*>(&field.value)) {
      **end = stop;
      return 1;
    }
    if (auto* const* path = std::get_if<std::vector<Tile>*>(&field.value);
        path != nullptr && std::ssize(**path) < field.range.most) {
      (*path)->push_back(stop);
      return (*path)->size();
    }
  }
  return std::nullopt;
}

void shortenPath(Thing& thing, std::size_t anchor) {
  auto* path = memberOf<std::vector<Tile>>(thing.kind);
  if (path != nullptr && path->size() > 1 && anchor > 0) {
    path->erase(path->begin() + static_cast<std::ptrdiff_t>(anchor - 1));
  }
}

}  // namespace yesterself
