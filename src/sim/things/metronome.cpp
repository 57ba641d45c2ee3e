#include "sim/things/metronome.hpp"

#include <algorithm>

#include "sim/failures.hpp"
#include "sim/motion.hpp"
#include "sim/step.hpp"
#include "sim/step_context.hpp"

namespace yesterself {

namespace {

void shedRiders(Step& step, SelfId id) {
  const Footing head{Footing::On::head, static_cast<std::uint16_t>(id)};
  step.forEachSelfOut([&](SelfId, Self& rider) {
    if (rider.body.footing == head) {
      rider.body.footing = {};
      rider.body.feet.y += 1_sub;  // Or it would land on the same head at once.
    }
  });
}

/// Every lap starts as the first did, but for what is in the self's hands.
void startLap(Step& step, SelfId id) {
  shedRiders(step, id);
  Self& self = step.world.self(id);
  Self fresh = selfInPod(step.level);
  fresh.clock = fresh.playback.origin = self.clock;
  fresh.playback.manner = Manner::repeating;
  fresh.carrying = self.carrying;
  fresh.body.pace = self.body.pace;
  self = fresh;
  self.body.footing = Motion{step, id}.footingNow();
  if (self.carrying) {
    step.world.load(*self.carrying).body.feet = self.body.feet;
  }
  step.report(EventKind::lapped, centreOf(self.body), id);
}

}  // namespace

void Metronome::recast(const Level&, World& world, ThingId, const World&) const {
  for (Self& past : std::span{world.selves}.first(indexOf(world.liveId()))) {
    if (past.playback.manner == Manner::forwards) {
      past.playback.manner = Manner::repeating;
    }
  }
}

bool Metronome::divertWarp(Step& step, ThingId id, SelfId self) const {
  const World& world = step.world;
  if (self == world.liveId()) {
    const bool late = world.live().clock > longestLap && !world.coreHolder;
    if (late) {
      strand(step, self, FailureCause::lapTooLong, id);
    }
    return late;
  }
  const bool goesOn = world.live().presence == Presence::out && world.coreHolder != self;
  if (goesOn) {
    startLap(step, self);
  }
  return goesOn;
}

Readings Metronome::read(const Level& level, const World& world, ThingId) const {
  return {{"ticks_left", std::max(*lapTimeLeft(level, world), 0_ticks).count}};
}

std::optional<Ticks> lapTimeLeft(const Level& level, const World& world) {
  const std::span<const ThingId> all = level.all<Metronome>();
  if (all.empty()) {
    return std::nullopt;
  }
  return level.get<Metronome>(all.front()).longestLap - world.live().clock;
}

}  // namespace yesterself
