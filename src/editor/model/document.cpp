#include "editor/model/document.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace yesterself {
namespace {

std::vector<Terrain> tilesOf(const TileMap& map) {
  std::vector<Terrain> tiles;
  for (int y = 0; y < map.height(); ++y) {
    for (int x = 0; x < map.width(); ++x) {
      tiles.push_back(map.at({x, y}));
    }
  }
  return tiles;
}

TileMap mapOf(const std::vector<Terrain>& tiles, int width) {
  const int count = static_cast<int>(tiles.size());
  TileMap map(width, count / width);
  for (int index = 0; index < count; ++index) {
    map.set({index % width, index / width}, tiles[index]);
  }
  return map;
}

}  // namespace

Document::Document(LevelDraft draft) : settled_(std::move(draft)), saved_(settled_) {}

void Document::preview(Blueprint level) {
  preview(LevelDraft{std::move(level), settled_.companions});
}

void Document::preview(LevelDraft draft) { preview_ = std::move(draft); }

void Document::commit() {
  if (preview_) {
    apply(*preview_);
  }
}

void Document::abandon() { preview_.reset(); }

void Document::apply(Blueprint level) { apply(LevelDraft{std::move(level), settled_.companions}); }

void Document::apply(LevelDraft draft) {
  dropStaleHashes(draft, settled_.level);
  replace(std::move(draft));
}

void Document::replace(LevelDraft draft) {
  abandon();
  if (draft == settled_) {
    return;
  }
  const TileMap map = std::exchange(draft.level.map, {});
  const std::vector<Thing> things = std::exchange(draft.level.things, {});
  steps_.resize(done_);
  steps_.push_back({std::move(draft.level), map.width(),
                    spliceBetween(tilesOf(settled_.level.map), tilesOf(map)),
                    spliceBetween(settled_.level.things, things),
                    spliceBetween(settled_.companions, draft.companions)});
  redo();
}

void Document::undo() {
  abandon();
  if (canUndo()) {
    take(steps_[--done_]);
  }
}

void Document::redo() {
  abandon();
  if (canRedo()) {
    take(steps_[done_++]);
  }
}

template <class Item>
Document::Splice<Item> Document::spliceBetween(const std::vector<Item>& from,
                                               const std::vector<Item>& to) {
  const auto [fromFirst, toFirst] = std::mismatch(from.begin(), from.end(), to.begin(), to.end());
  const auto [fromLast, toLast] = std::mismatch(from.rbegin(), std::reverse_iterator(fromFirst),
                                                to.rbegin(), std::reverse_iterator(toFirst));
  return {static_cast<std::size_t>(fromFirst - from.begin()),
          static_cast<std::size_t>(fromLast.base() - fromFirst),
          std::vector<Item>(toFirst, toLast.base())};
}

template <class Item>
void Document::exchange(Splice<Item>& splice, std::vector<Item>& items) {
  const auto first = items.begin() + static_cast<std::ptrdiff_t>(splice.start);
  const auto last = first + static_cast<std::ptrdiff_t>(splice.length);
  std::vector<Item> removed(first, last);
  items.insert(items.erase(first, last), splice.items.begin(), splice.items.end());
  splice = {splice.start, splice.items.size(), std::move(removed)};
}

void Document::take(Change& change) {
  const TileMap map = std::exchange(settled_.level.map, {});
  std::vector<Terrain> tiles = tilesOf(map);
  std::vector<Thing> things = std::exchange(settled_.level.things, {});
  exchange(change.tiles, tiles);
  exchange(change.things, things);
  exchange(change.companions, settled_.companions);
  std::swap(change.properties, settled_.level);
  settled_.level.map = mapOf(tiles, std::exchange(change.mapWidth, map.width()));
  settled_.level.things = std::move(things);
}

}  // namespace yesterself
