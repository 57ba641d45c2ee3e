#include "search/situation.hpp"

#include <algorithm>

#include "search/goal.hpp"
#include "sim/hasher.hpp"

namespace yesterself {
namespace {

constexpr Subpixels kNearby = kTile * 5;
constexpr Subpixels kGrain = kTile * 3 / 4;
constexpr Ticks kTimeGrain{20};

bool isNearby(Point offset, Subpixels halfWidth) {
  return abs(offset.x) <= kNearby + halfWidth && abs(offset.y) <= kNearby;
}

/// What is counting down, roughly how far it has got.
void hashClocks(Hasher& hasher, const Level& level, const World& world) {
  for (const ThingId id : level.all<Timer>()) {
    const auto& timer = level.get<Timer>(id);
    const Ticks clock = timerClock(timer, world.tick);
    hasher.add((timer.period ? clock : std::min(clock, timer.onFor)) / kTimeGrain);
  }
  for (const std::span<const ThingId> sources : {level.all<Button>(), level.all<Beacon>()}) {
    for (const ThingId id : sources) {
      hasher.add(world.thing(id).on ? (world.tick - world.thing(id).since) / kTimeGrain : 0);
    }
  }
  for (const ThingId id : level.all<Cannon>()) {
    hasher.add(world.tick % level.get<Cannon>(id).period / (kTimeGrain * 3));
  }
  for (const Load& load : world.loads) {
    hasher.add(load.place, load.fuse / 1_seconds);
  }
}

}  // namespace

std::uint64_t situationOf(const Level& level, std::span<const Tape> elders, const World& world) {
  const Self& self = world.live();
  const Point feet = self.body.feet;
  Hasher hasher;
  hasher.add((feet.x + kTile / 6) / (kTile / 2), (feet.y + kTile / 4) / (kTile / 2),
             sign(self.body.velocity.x), sign(self.body.velocity.y), self.body.footing.on,
             self.climbing, world.coreHolder, world.blasted.size());
  hasher.add(isCentred(self.body));
  for (const ThingState& thing : world.things) {
    hasher.add(thing.on);
  }
  for (std::size_t index = 0; index < elders.size(); ++index) {
    // Waiting for an elder's next act is progress, even if it leaves things looking the same.
    const Ticks clock = placeOnTape(world.selves[index]);
    const std::span<const Press> presses = elders[index].presses();
    hasher.add(std::ranges::lower_bound(presses, clock, {}, &Press::start) - presses.begin());
  }
  hashClocks(hasher, level, world);
  forEachMovable(level, world, [&](Point at, Subpixels halfWidth) {
    if (isNearby(at - feet, halfWidth)) {
      hasher.add(at.x / kGrain, at.y / kGrain);
    }
  });
  for (const ThingId id : level.all<Lift>()) {
    hasher.add(world.platforms[level.slot(id)].progress / (kTile * 4));
  }
  return hasher.value();
}

bool eldersWillAct(std::span<const Tape> elders, const World& world) {
  for (std::size_t index = 0; index < elders.size(); ++index) {
    const Self& elder = world.selves[index];
    if (elder.presence == Presence::out && elder.body.pace != Pace::frozen &&
        !elder.playback.pedal && placeOnTape(elder) < elders[index].length()) {
      return true;
    }
  }
  return false;
}

}  // namespace yesterself
