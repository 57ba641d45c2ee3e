#include "search/solver/scout.hpp"

#include <algorithm>
#include <functional>

#include "sim/surface.hpp"

namespace yesterself::solving {
namespace {

constexpr std::size_t kMostPlaces = 500;
constexpr Ticks kTileWalked{9};
constexpr Ticks kTileClimbed{13};
constexpr Ticks kTakeOff{12};
constexpr Ticks kPadShunned{80};
constexpr Subpixels kToehold = 5_px;
constexpr std::uint8_t kSnagsPassing = 1;
constexpr std::uint8_t kSnagsLanding = 2;

}  // namespace

Scout::Scout(const Ground& ground) : ground_(ground), overlays_(ground.plots.size()) {
  for (std::size_t id = 0; id < overlays_.size(); ++id) {
    snags_.push_back(fixedSnagsOf(static_cast<TileId>(id)));
  }
}

std::uint8_t Scout::fixedSnagsOf(TileId id) const {
  const Plot& plot = ground_.plots[id];
  const bool passing = plot.wall || plot.mayShut || id == ground_.atlas.idOf(ground_.level.core());
  const bool landing = plot.floored || plot.mayBear || plot.ladder;
  return static_cast<std::uint8_t>((passing ? kSnagsPassing : 0) | (landing ? kSnagsLanding : 0));
}

Scout::Overlay& Scout::touch(Tile tile) {
  if (!ground_.level.map().contains(tile)) {
    return outside_;
  }
  const TileId id = touched_.emplace_back(ground_.atlas.idOf(tile));
  snags_[id] = kSnagsPassing | kSnagsLanding;
  return overlays_[id];
}

void Scout::addPerch(const World& world, Footing footing) {
  if (const std::optional<Surface> surface = surfaceOf(world, footing)) {
    const int row = tileIndex(surface->top + kTile / 2) - 1;
    const int last = tileIndex(surface->right - kToehold - 1_px);
    for (int column = std::min(tileIndex(surface->left + kToehold + 1_px), last); column <= last;
         ++column) {
      touch({column, row}).perch = footing;
    }
  }
}

void Scout::overlay(const World& world, SelfId self) {
  const Level& level = ground_.level;
  const auto addPerches = [&](Footing::On on, std::size_t count) {
    for (std::size_t index = 0; index < count; ++index) {
      if (on != Footing::On::crate || world.loads[index].kind == LoadKind::crate) {
        addPerch(world, {on, static_cast<std::uint16_t>(index)});
      }
    }
  };
  addPerches(Footing::On::head, indexOf(self));
  addPerches(Footing::On::crate, world.loads.size());
  addPerches(Footing::On::platform, world.platforms.size());
  for (const CrawlerState& creature : world.crawlers) {
    if (!creature.defeated) {
      const Tile tile = placeOf(creature.body);
      touch(tile).deadly = true;
      touch({tile.x, tile.y - 1}).bounces = true;
    }
  }
  for (const ThingId laser : level.all<Laser>()) {
    if (world.thing(laser).on) {
      const Box beam = beamOf(level, world, laser);
      for (int y = rowsOf(beam).first; y <= rowsOf(beam).last; ++y) {
        for (int x = columnsOf(beam).first; x <= columnsOf(beam).last; ++x) {
          touch({x, y}).deadly = true;
        }
      }
    }
  }
}

void Scout::look(const World& world, SelfId self, bool treadsLightly) {
  for (const TileId id : touched_) {
    overlays_[id] = {};
    snags_[id] = fixedSnagsOf(id);
  }
  touched_.clear();
  places_.clear();
  frontier_.clear();
  const Body& body = world.self(self).body;
  const Obstacles walls{ground_.level, world, self, boxOf(body)};
  walls_ = &walls;
  climbs_ = !world.self(self).carrying;
  treadsLightly_ = treadsLightly;
  overlay(world, self);

  Tile start = placeOf(body);
  if (ground_.at(start).wall) {
    start = tileOf(body);
  }
  // At an edge, its middle may be over the drop.
  const Tile behind{columnsOf(boxOf(body)).first + columnsOf(boxOf(body)).last - start.x, start.y};
  if (!bears(ground_.atlas.idOf(start)) && !world.self(self).climbing && !ground_.at(behind).wall) {
    start = behind;
  }
  places_.push_back({.tile = start, .perch = perchIn(start)});
  touch(start).place = 1;
  frontier_.emplace_back(0_ticks, 0);
  while (!frontier_.empty() && places_.size() < kMostPlaces) {
    std::ranges::pop_heap(frontier_, std::greater{});
    const auto [time, place] = frontier_.back();
    frontier_.pop_back();
    if (time == places_[place].time) {
      stepFrom(place);
    }
  }
  walls_ = nullptr;
}

bool Scout::blocked(TileId id) const {
  const Plot& plot = ground_.plots[id];
  if (plot.wall || overlays_[id].deadly) {
    return true;
  }
  return plot.mayShut && walls_->at(ground_.atlas.tileOf(id).x, ground_.atlas.tileOf(id).y);
}

bool Scout::bears(TileId id) const {
  const Plot& plot = ground_.plots[id];
  if (plot.floored || overlays_[id].perch) {
    return true;
  }
  return plot.mayBear && walls_->at(ground_.atlas.tileOf(id).x, ground_.atlas.tileOf(id).y + 1);
}

void Scout::stepFrom(std::size_t from) {
  const Atlas& atlas = ground_.atlas;
  const Tile here = places_[from].tile;
  const Plot& plot = ground_.at(here);
  const auto fit = [&](Tile tile) {
    const Plot& there = ground_.at(tile);
    return !there.wall && !there.deadly && !blocked(atlas.idOf(tile)) &&
           (bears(atlas.idOf(tile)) || (climbs_ && there.ladder));
  };
  const auto floored = [&](Tile tile) { return !ground_.at(tile).wall && bears(atlas.idOf(tile)); };
  for (const int way : {-1, 1}) {
    const Tile beside{here.x + way, here.y};
    const Tile rung{here.x, here.y + way};
    if (!plot.launches && fit(beside) && (floored(beside) || plot.ladder)) {
      reach(atlas.idOf(beside), from, kTileWalked, nullptr);
    }
    if (climbs_ && (way < 0 ? plot : ground_.at(rung)).ladder && fit(rung)) {
      reach(atlas.idOf(rung), from, kTileClimbed, nullptr);
    }
  }
  for (const Flight& flight : atlas.flightsFrom(atlas.idOf(here))) {
    const bool sinks = flight.kind == Leg::Kind::dropThrough;
    if (flight.way != 0 ? !floored({here.x + flight.way, here.y})
                        : !sinks || (floored(here) && !walls_->at(here.x, here.y + 1))) {
      follow(from, flight);
    }
  }
}

void Scout::follow(std::size_t from, const Flight& flight) {
  const TileId core = ground_.atlas.idOf(ground_.level.core());
  const TileId start = ground_.atlas.idOf(places_[from].tile);
  for (const auto [id, landing, ticks] : flight.waypoints) {
    if ((snags_[id] & (landing ? kSnagsLanding : kSnagsPassing)) == 0) {
      continue;
    }
    const Ticks taking = Ticks{ticks + flight.delay * 4} + kTakeOff;
    if (!landing) {
      if (id != start && blocked(id)) {
        return;
      }
      if (id == core && !bears(id)) {
        reach(id, from, taking, &flight, false);
      }
    } else if (const bool lands = bears(id); lands || overlays_[id].bounces) {
      if (!ground_.plots[id].deadly && !blocked(id)) {
        reach(id, from, taking, &flight, lands);
      }
      return;
    } else if (climbs_ && ground_.plots[id].ladder && !blocked(id)) {
      reach(id, from, taking, &flight);
    }
  }
}

void Scout::reach(TileId id, std::size_t from, Ticks taking, const Flight* flight, bool restful) {
  const bool shunned = treadsLightly_ && ground_.plots[id].weighs;
  const Ticks time = places_[from].time + taking + (shunned ? kPadShunned : 0_ticks);
  Overlay& overlay = overlays_[id];
  if (overlay.place == 0) {
    touched_.push_back(id);
    places_.emplace_back();
    overlay.place = static_cast<std::uint16_t>(places_.size());
  } else if (places_[overlay.place - 1U].time <= time) {
    return;
  }
  const Tile tile = ground_.atlas.tileOf(id);
  places_[overlay.place - 1U] = {tile, time, from, flight, perchIn(tile), restful};
  if (restful) {
    frontier_.emplace_back(time, overlay.place - 1U);
    std::ranges::push_heap(frontier_, std::greater{});
  }
}

std::optional<std::size_t> Scout::find(Tile tile) const {
  if (ground_.at(tile).wall || overlays_[ground_.atlas.idOf(tile)].place == 0) {
    return std::nullopt;
  }
  return overlays_[ground_.atlas.idOf(tile)].place - 1U;
}

Footing Scout::perchIn(Tile tile) const {
  return ground_.at(tile).wall ? Footing{} : overlays_[ground_.atlas.idOf(tile)].perch;
}

std::vector<Leg> Scout::legsTo(std::size_t place, const World& world) const {
  std::vector<Leg> legs;
  for (; place != 0; place = places_[place].from) {
    const Place& end = places_[place];
    const Tile from = places_[end.from].tile;
    const Leg::Kind onFoot = from.x == end.tile.x ? Leg::Kind::climb : Leg::Kind::walk;
    if (end.flight == nullptr && !legs.empty() && legs.back().kind == onFoot) {
      legs.back().from = from;
      continue;
    }
    Leg leg = end.flight != nullptr
                  ? end.flight->from(from)
                  : Leg{.kind = onFoot, .from = from, .aim = tileMiddle(end.tile.x)};
    leg.to = end.tile;
    const Plot& plot = ground_.at(end.tile);
    if (end.flight != nullptr && !plot.floored) {
      leg.grabs = plot.ladder && !end.perch;
      if (const std::optional<Surface> surface = surfaceOf(world, end.perch)) {
        leg.onto = end.perch;
        leg.aim = std::clamp(tileMiddle(end.tile.x) - surface->left, kToehold,
                             surface->right - surface->left - kToehold);
      }
    }
    legs.push_back(leg);
  }
  std::ranges::reverse(legs);
  return legs;
}

}  // namespace yesterself::solving
