#include "sim/level.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace yesterself {
namespace {

template <class K>
constexpr Cell cellMarkOf(const K&) {
  switch (K::kInfo.form) {
    case Form::barrier:
      return kBarrierCell;
    case Form::block:
      return kBlockCell;
    case Form::pad:
      return Trodden<K> ? kTroddenCell : kWeighingCell;
    case Form::zone:
      return kZoneCell;
    default:
      return 0;
  }
}

template <class K>
std::vector<Track> tracksOf(const K& thing, Tile at) {
  if constexpr (Travels<K>) {
    return thing.tracks(at);
  } else if constexpr (K::kInfo.form == Form::platform) {
    return {Track{at, {}}};
  } else {
    return {};
  }
}

}  // namespace

Level::Level(Blueprint blueprint)
    : blueprint_(std::move(blueprint)),
      pod_(map().find(Terrain::pod).value_or(Tile{})),
      core_(map().find(Terrain::core).value_or(Tile{})),
      placements_(blueprint_.things.size()),
      cells_(static_cast<std::size_t>(map().width()) * map().height()),
      columns_(map().width()) {
  assert(things().size() <= kMaxThings);
  assert(map().width() <= kMaxMapSide && map().height() <= kMaxMapSide);
  numberSignals();
  markTerrain();
  std::array<std::size_t, kFormCount> slots{};
  for (const Thing& placed : things()) {
    ids_.push_back(static_cast<ThingId>(ids_.size()));
    place(ids_.back(), slots[indexOf(infoOf(placed.kind).form)]);
  }
  forEach([this]<class K>(const K&, ThingId id) { byForm_[indexOf(K::kInfo.form)].push_back(id); });
  forEach([this](const Usable auto&, ThingId id) { switches_.push_back(id); });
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
  auto cell = cells_.begin();
  for (int y = 0; y < map().height(); ++y) {
    for (int x = 0; x < map().width(); ++x) {
      const Terrain terrain = map().at({x, y});
      const bool ladderTop = terrain == Terrain::ladder && map().at({x, y - 1}) != Terrain::ladder;
      *cell++ = static_cast<Cell>(infoOf(terrain).marks | (ladderTop ? kLedgeCell : 0U));
    }
  }
}

void Level::place(ThingId id, std::size_t& nextSlot) {
  const Thing& placed = thing(id);
  Placement& placement = placements_[indexOf(id)];
  placement.area = placement.reach = boxOf(placed);
  placement.form = infoOf(placed.kind).form;
  placement.mark = visit(id, [](const auto& one) { return cellMarkOf(one); });
  placement.tracks = visit(id, [&](const auto& one) { return tracksOf(one, placed.at); });
  placement.slot = nextSlot;
  nextSlot += std::max<std::size_t>(placement.tracks.size(), 1);
  if (placement.mark != 0) {
    markFixture(id);
  }
  for (const Track& track : placement.tracks) {
    markTrack(id, track);
  }
  byKind_[placed.kind.index()].push_back(id);
}

void Level::markFixture(ThingId id) {
  const Box& box = area(id);
  const int endColumn = std::min(tileIndex(box.right), map().width());
  const int endRow = std::min(tileIndex(box.bottom), map().height());
  for (int x = std::max(tileIndex(box.left), 0); x < endColumn; ++x) {
    columns_[x].fixtures.push_back(id);
    for (int y = std::max(tileIndex(box.top), 0); y < endRow; ++y) {
      cells_[static_cast<std::size_t>(y) * map().width() + x] |= markOf(id);
    }
  }
}

void Level::markTrack(ThingId id, const Track& track) {
  const Tiles width = sizeOf(thing(id).kind).width;
  const std::span<const Point> corners = track.corners();
  Box& swept = placements_[indexOf(id)].reach;
  for (const Point corner : corners) {
    swept = joined(swept, boxOf(tileAt(corner), {width}));
  }
  const auto [leftmost, rightmost] = std::ranges::minmax(corners, {}, &Point::x);
  const int endColumn = std::min(tileIndex(rightmost.x) + width.count, map().width());
  for (int x = std::max(tileIndex(leftmost.x), 0); x < endColumn; ++x) {
    columns_[x].platformsPass = true;
  }
}

}  // namespace yesterself
