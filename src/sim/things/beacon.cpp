#include "sim/things/beacon.hpp"

#include "sim/reach.hpp"
#include "sim/step_context.hpp"

namespace yesterself {

bool seesBeacon(const Level& level, const World& world, SelfId self, ThingId beacon) {
  return clearLine(level, world, self, centreOf(world.self(self).body),
                   centreOf(level.area(beacon)));
}

std::optional<ThingId> nearestVisibleBeacon(const Level& level, const World& world, SelfId self) {
  const auto distanceTo = [&](ThingId beacon) {
    return squaredLength(centreOf(level.area(beacon)) - centreOf(world.self(self).body));
  };
  std::optional<ThingId> nearest;
  for (const ThingId id : level.all<Beacon>()) {
    if ((!nearest || distanceTo(id) < distanceTo(*nearest)) && seesBeacon(level, world, self, id)) {
      nearest = id;
    }
  }
  return nearest;
}

Click clickOn(const Level& level, ThingId beacon) {
  const Point centre = centreOf(level.area(beacon));
  return {toPixels(centre.x), toPixels(centre.y)};
}

void Beacon::click(Step& step, ThingId id, SelfId by, Point at) const {
  if (covers(grown(step.level.area(id), kTuning.clickMargin), at) &&
      seesBeacon(step.level, step.world, by, id)) {
    step.set(id, true);
    step.report(EventKind::beaconLit, id, by);
  }
}

void Beacon::sense(Step& step, ThingId id) const { step.countDown(id, duration); }

bool Beacon::restless(const Level&, const World& world, ThingId id) const {
  return world.thing(id).on;
}

}  // namespace yesterself
