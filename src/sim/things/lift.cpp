#include "sim/things/lift.hpp"

#include "sim/motion.hpp"

namespace yesterself {

void moveLifts(Step& step) {
  for (const ThingId id : step.level.all<Lift>()) {
    Platform& platform = step.world.platforms[step.level.slot(id)];
    const Track& track = step.level.track(id);
    const Subpixels goal = step.world.thing(id).on ? track.length() : 0_sub;
    platform.progress = approach(platform.progress, goal, perTick(step.level.get<Lift>(id).speed));
    movePlatform(platform, track.at(platform.progress));
  }
}

void settleLifts(Step& step) {
  step.power<Lift>(EventKind::machineStarted, EventKind::machineStopped);
}

}  // namespace yesterself
