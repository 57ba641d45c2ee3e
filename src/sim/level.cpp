#include "sim/level.hpp"

#include <algorithm>
#include <utility>

namespace yesterself {

Level::Level(Blueprint blueprint)
    : blueprint_(std::move(blueprint)),
      pod_(map().find(Terrain::pod).value_or(Tile{})),
      core_(map().find(Terrain::core).value_or(Tile{})),
      placements_(blueprint_.things.size()),
      cells_(static_cast<std::size_t>(map().width()) * map().height()),
      columns_(map().width()) {
  numberSignals();
  markTerrain();
  for (std::size_t index = 0; index < placements_.size(); ++index) {
    place(static_cast<ThingId>(index));
  }
  for (const Cell cell : cells_) {
    marks_ |= cell;
  }
}

std::optional<ThingId> Level::thingNamed(std::string_view id) const {
  const auto found = std::ranges::find(blueprint_.things, id, &Thing::id);
  if (id.empty() || found == blueprint_.things.end()) {
    return std::nullopt;
  }
  return static_cast<ThingId>(found - blueprint_.things.begin());
}

Level Level::without(ThingId id) const {
  Blueprint lacking = blueprint_;
  lacking.things[indexOf(id)].kind = Sign{};
  return Level{std::move(lacking)};
}

std::optional<SignalId> Level::signalNamed(std::string_view name) const {
  const auto found = std::ranges::find(signalNames_, name);
  if (found == signalNames_.end()) {
    return std::nullopt;
  }
  return static_cast<SignalId>(found - signalNames_.begin());
}

void Level::numberSignals() {
  for (const Thing& thing : blueprint_.things) {
    const Signal* signal = signalOf(thing.kind);
    if (signal != nullptr && !signalNamed(signal->name)) {
      signalNames_.push_back(signal->name);
    }
  }
  const auto number = [this](Signal& signal) {
    signal.id = signalNamed(signal.name).value_or(kUndrivenSignal);
  };
  for (Thing& thing : blueprint_.things) {
    for (const Field& field : fieldsOf(thing.kind)) {
      if (Signal* const* signal = std::get_if<Signal*>(&field.value)) {
        number(**signal);
      } else if (Condition* const* condition = std::get_if<Condition*>(&field.value)) {
        for (Term& term : **condition) {
          number(term.signal);
        }
      }
    }
  }
}

void Level::markTerrain() {
  const auto marksOf = [this](Tile tile) -> Cell {
    switch (map().at(tile)) {
      case Terrain::wall:
        return kWallCell;
      case Terrain::ledge:
        return kLedgeCell;
      case Terrain::ladder:
        return map().at({tile.x, tile.y - 1}) == Terrain::ladder ? kLadderCell
                                                                 : kLadderCell | kLedgeCell;
      case Terrain::spikes:
        return kSpikesCell;
      case Terrain::cracked:
        return kCrackedCell;
      default:
        return 0;
    }
  };
  auto cell = cells_.begin();
  for (int y = 0; y < map().height(); ++y) {
    for (int x = 0; x < map().width(); ++x) {
      *cell++ = marksOf({x, y});
    }
  }
}

void Level::place(ThingId id) {
  const Thing& placed = thing(id);
  Placement& placement = placements_[indexOf(id)];
  const Tiles width = sizeOf(placed.kind).width;
  const auto addStill = [&](Tile corner) { addPlatform(width, Track{corner, {}}.corners()); };
  placement.area = boxOf(placed);
  placement.slot = platformCount_;

  if (is<Door>(id) || is<Gate>(id)) {
    markFixture(id, kBarrierCell);
  } else if (is<Conveyor>(id)) {
    markFixture(id, kConveyorCell);
  } else if (is<Plate>(id)) {
    markFixture(id, kPlateCell);
  } else if (is<Spring>(id)) {
    markFixture(id, kSpringCell);
  } else if (is<Stasis>(id)) {
    markFixture(id, kStasisCell);
  } else if (is<Lift>(id) || is<Mover>(id)) {
    placement.track = is<Lift>(id) ? Track{placed.at, {&get<Lift>(id).to, 1}}
                                   : Track{placed.at, get<Mover>(id).path};
    addPlatform(width, placement.track.corners());
  } else if (is<Scale>(id)) {
    addStill(placed.at);
    addStill(get<Scale>(id).other);
  } else if (is<Crumble>(id)) {
    addStill(placed.at);
  } else if (is<Crate>(id) || is<Bomb>(id)) {
    placement.slot = loadCount_++;
  } else if (is<Crawler>(id)) {
    placement.slot = all<Crawler>().size();
  }
  byKind_[placed.kind.index()].push_back(id);
}

void Level::markFixture(ThingId id, Cell mark) {
  const Box& box = area(id);
  const int endColumn = std::min(tileIndex(box.right), map().width());
  const int endRow = std::min(tileIndex(box.bottom), map().height());
  for (int x = std::max(tileIndex(box.left), 0); x < endColumn; ++x) {
    columns_[x].fixtures.push_back(id);
    for (int y = std::max(tileIndex(box.top), 0); y < endRow; ++y) {
      cells_[static_cast<std::size_t>(y) * map().width() + x] |= mark;
    }
  }
}

void Level::addPlatform(Tiles width, std::span<const Point> corners) {
  const auto [leftmost, rightmost] = std::ranges::minmax(corners, {}, &Point::x);
  const int endColumn = std::min(tileIndex(rightmost.x) + width.count, map().width());
  for (int x = std::max(tileIndex(leftmost.x), 0); x < endColumn; ++x) {
    columns_[x].platformsPass = true;
  }
  ++platformCount_;
}

}  // namespace yesterself
