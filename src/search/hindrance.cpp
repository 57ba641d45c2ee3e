#include "search/hindrance.hpp"

#include <algorithm>
#include <array>

#include "search/distance_field.hpp"
#include "sim/reach.hpp"

namespace yesterself {

Footprints::Footprints(const Level& level)
    : level_(level),
      stoodIn_(offsetOf({0, level.map().height()})),
      switches_(level.things().size()) {}

std::size_t Footprints::offsetOf(Tile tile) const {
  return static_cast<std::size_t>(tile.y) * level_.map().width() + tile.x;
}

void Footprints::add(const World& world) {
  if (world.coreHolder && !reachedCore_) {
    reachedCore_ = true;
    stoodIn_.assign(stoodIn_.size(), false);
    std::ranges::fill(switches_, Seen{});
  }
  if (reachedCore_ && !world.coreHolder) {
    return;
  }
  delivered_ = delivered_ || (world.coreHolder && inPod(level_, world, *world.coreHolder));
  // A past self may go where its own loop never took it, and that is seldom a way to win.
  if (const Self& self = world.self(world.coreHolder.value_or(world.liveId())); isSupported(self)) {
    stoodIn_[offsetOf(tileOf(self.body))] = true;
  }
  for (std::size_t index = 0; index < switches_.size(); ++index) {
    (world.things[index].on ? switches_[index].on : switches_[index].off) = true;
  }
}

std::optional<Hindrance> Footprints::hindrance() const {
  if (delivered_) {
    return std::nullopt;
  }
  const DistanceField compass{level_, reachedCore_ ? level_.pod() : level_.core()};
  Hindrance found{.nearest = reachedCore_ ? level_.core() : level_.pod()};
  for (int y = 0; y < level_.map().height(); ++y) {
    for (int x = 0; x < level_.map().width(); ++x) {
      if (stoodIn_[offsetOf({x, y})] && compass.from({x, y}) < compass.from(found.nearest)) {
        found.nearest = {x, y};
      }
    }
  }
  for (const auto& [right, down] : std::array<Tile, 4>{{{-1, 0}, {1, 0}, {0, 1}, {0, -1}}}) {
    const Tile next{found.nearest.x + right, found.nearest.y + down};
    if (!found.barrier && level_.map().contains(next) &&
        compass.from(next) < compass.from(found.nearest)) {
      found.barrier = barrierAt(next);
    }
  }
  if (found.barrier) {
    found.source = sourceFor(*found.barrier);
    found.opened = switches_[indexOf(*found.barrier)].on;
  }
  return found;
}

std::optional<ThingId> Footprints::barrierAt(Tile tile) const {
  for (const ThingId id : level_.all(Form::barrier)) {
    if (covers(level_.area(id), centreOf(tile))) {
      return id;
    }
  }
  return std::nullopt;
}

/// One that was never as the barrier needs it, or else the first.
std::optional<ThingId> Footprints::sourceFor(ThingId barrier) const {
  const Condition* when = conditionOf(level_.thing(barrier).kind);
  std::optional<ThingId> first;
  for (const Term& term : when != nullptr ? *when : Condition{}) {
    for (const ThingId id : level_.ids()) {
      const Signal* signal = signalOf(level_.thing(id).kind);
      if (signal == nullptr || signal->id != term.signal.id) {
        continue;
      }
      if (const Seen seen = switches_[indexOf(id)]; !(term.wanted ? seen.on : seen.off)) {
        return id;
      }
      first = first.value_or(id);
    }
  }
  return first;
}

}  // namespace yesterself
