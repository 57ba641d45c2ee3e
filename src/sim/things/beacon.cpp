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

void clickBeacons(Step& step, SelfId by, Click click) {
  // Far enough outside any map to hit nothing, and near enough not to overflow.
  constexpr Pixels kFar{2 * kMaxMapSide * kPixelsPerTile};
  const Point at{toSubpixels(std::clamp(click.x, -kFar, kFar)),
                 toSubpixels(std::clamp(click.y, -kFar, kFar))};
  step.report(EventKind::clicked, at, by);
  for (const ThingId id : step.level.all<Beacon>()) {
    if (covers(grown(step.level.area(id), kTuning.clickMargin), at) &&
        seesBeacon(step.level, step.world, by, id)) {
      step.set(id, true);
      step.report(EventKind::beaconLit, id, by);
    }
  }
}

void settleBeacons(Step& step) { step.countDown<Beacon>(); }

}  // namespace yesterself
