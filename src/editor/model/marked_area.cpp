#include "editor/model/marked_area.hpp"

#include <algorithm>
#include <utility>
#include <variant>

#include "editor/model/thing_edits.hpp"
#include "files/level/level_problems.hpp"

namespace yesterself {
namespace {

template <class Visit>
void forEachTileOf(const TileMap& map, const Visit& visit) {
  for (int y = 0; y < map.height(); ++y) {
    for (int x = 0; x < map.width(); ++x) {
      visit(Tile{x, y}, map.at({x, y}));
    }
  }
}

Tile offsetBy(Tile tile, Tile offset) { return {tile.x + offset.x, tile.y + offset.y}; }

/// Turns a field that points somewhere the other way.
struct FieldFlip {
  bool sideways;
  bool signedRange;

  void operator()(Speed* speed) const { *speed = sideways && signedRange ? -*speed : *speed; }
  void operator()(Facing* facing) const { *facing = sideways ? opposite(*facing) : *facing; }
  void operator()(Velocity* velocity) const {
    Speed& along = sideways ? velocity->x : velocity->y;
    along = -along;
  }
  void operator()(Direction* way) const {
    const Direction back = sideways ? Direction::left : Direction::up;
    const Direction on = sideways ? Direction::right : Direction::down;
    if (*way == back || *way == on) {
      *way = *way == back ? on : back;
    }
  }
  void operator()(const void* /*pointsNowhere*/) const {}
};

}  // namespace

MarkedArea::MarkedArea(const Blueprint& level, TileArea area)
    : corner_(area.first),
      tiles_(area.last.x - area.first.x + 1, area.last.y - area.first.y + 1),
      beneath_(level.map),
      things_(thingsIn(level, area)) {
  forEachTileOf(tiles_, [&](Tile tile, Terrain /*blank*/) {
    tiles_.set(tile, level.map.at(offsetBy(tile, corner_)));
    beneath_.set(offsetBy(tile, corner_), Terrain::empty);
  });
  std::erase_if(things_, [&](ThingId id) {
    const Thing& thing = level.things[indexOf(id)];
    return !area.contains(thing.at) || !area.contains(areaAt(thing, thing.at).last);
  });
  for (std::size_t index = 0; index < level.props.size(); ++index) {
    if (const auto& at = level.props[index].at; at && area.contains(*at)) {
      props_.push_back(index);
    }
  }
}

std::optional<MarkedArea> MarkedArea::pasted(Blueprint& level, Clipping clipping, Tile corner) {
  if (clipping.tiles.width() > level.map.width() || clipping.tiles.height() > level.map.height()) {
    return std::nullopt;
  }
  MarkedArea marked;
  marked.tiles_ = std::move(clipping.tiles);
  marked.beneath_ = level.map;
  marked.corner_ = marked.cornerNear(corner);
  forEachTileOf(marked.tiles_, [&](Tile tile, Terrain terrain) {
    if (isLandmark(terrain) && level.map.find(terrain)) {
      marked.tiles_.set(tile, Terrain::empty);
    }
  });
  for (Thing& thing : clipping.things) {
    shiftThing(thing, marked.corner_.x, marked.corner_.y);
  }
  marked.things_ = addCopies(level, clipping.things);
  for (Prop& prop : clipping.props) {
    prop.at = offsetBy(*prop.at, marked.corner_);
    marked.props_.push_back(level.props.size());
    level.props.push_back(std::move(prop));
  }
  const bool whole = level.props.size() <= kMaxLevelProps &&
                     marked.things_.size() == clipping.things.size() && marked.settle(level);
  return whole ? std::optional(std::move(marked)) : std::nullopt;
}

TileArea MarkedArea::area() const {
  return {corner_, offsetBy(corner_, {tiles_.width() - 1, tiles_.height() - 1})};
}

Clipping MarkedArea::clipping(const Blueprint& level) const {
  Clipping clipping{tiles_, {}, {}};
  for (const ThingId id : things_) {
    shiftThing(clipping.things.emplace_back(level.things[indexOf(id)]), -corner_.x, -corner_.y);
  }
  for (const std::size_t index : props_) {
    Prop& prop = clipping.props.emplace_back(level.props[index]);
    prop.at = offsetBy(*prop.at, {-corner_.x, -corner_.y});
  }
  return clipping;
}

std::optional<MarkedArea> MarkedArea::moved(Blueprint& level, int x, int y) const {
  MarkedArea next = *this;
  next.corner_ = cornerNear(offsetBy(corner_, {x, y}));
  const Tile way{next.corner_.x - corner_.x, next.corner_.y - corner_.y};
  for (const ThingId id : things_) {
    shiftThing(level.things[indexOf(id)], way.x, way.y);
  }
  for (const std::size_t index : props_) {
    level.props[index].at = offsetBy(*level.props[index].at, way);
  }
  return next.settle(level) ? std::optional(std::move(next)) : std::nullopt;
}

std::optional<MarkedArea> MarkedArea::flipped(Blueprint& level, int Tile::* axis) const {
  MarkedArea next = *this;
  const auto [first, last] = area();
  forEachTileOf(tiles_, [&, across = last.*axis - first.*axis](Tile tile, Terrain terrain) {
    tile.*axis = across - tile.*axis;
    next.tiles_.set(tile, terrain);
  });
  for (const ThingId id : things_) {
    Thing& thing = level.things[indexOf(id)];
    for (Tile* anchor : anchorsOf(thing)) {
      anchor->*axis = first.*axis + last.*axis - areaAt(thing, *anchor).last.*axis;
    }
    for (const Field& field : fieldsOf(thing.kind)) {
      std::visit(FieldFlip{axis == &Tile::x, field.range.least < 0}, field.value);
    }
  }
  for (const std::size_t index : props_) {
    Prop& prop = level.props[index];
    (*prop.at).*axis = first.*axis + last.*axis - (*prop.at).*axis;
    prop.mirrored = prop.mirrored != (axis == &Tile::x);
  }
  return next.settle(level) ? std::optional(std::move(next)) : std::nullopt;
}

void MarkedArea::lift(Blueprint& level) const {
  level.map = beneath_;
  removeThings(level, things_);
  for (auto index = props_.rbegin(); index != props_.rend(); ++index) {
    level.props.erase(level.props.begin() + static_cast<std::ptrdiff_t>(*index));
  }
}

void MarkedArea::erase(Blueprint& level) const {
  lift(level);
  forEachTileOf(tiles_, [&](Tile tile, Terrain terrain) {
    if (isLandmark(terrain)) {
      level.map.set(offsetBy(tile, corner_), terrain);
    }
  });
}

bool MarkedArea::settle(Blueprint& level) const {
  bool room = std::ranges::all_of(
      things_, [&](ThingId id) { return fitsOn(level.map, level.things[indexOf(id)]); });
  level.map = beneath_;
  forEachTileOf(tiles_, [&](Tile tile, Terrain terrain) {
    const Tile place = offsetBy(tile, corner_);
    if (!isLandmark(beneath_.at(place))) {
      level.map.set(place, terrain);
    } else if (isLandmark(terrain)) {
      room = false;
    }
  });
  return room;
}

Tile MarkedArea::cornerNear(Tile wanted) const {
  return {std::clamp(wanted.x, 0, beneath_.width() - tiles_.width()),
          std::clamp(wanted.y, 0, beneath_.height() - tiles_.height())};
}

}  // namespace yesterself
