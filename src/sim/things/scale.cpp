#include "sim/things/scale.hpp"

#include "sim/motion.hpp"

namespace yesterself {

void moveScales(Step& step) {
  for (const ThingId id : step.level.all<Scale>()) {
    Platform& first = step.world.platforms[step.level.slot(id)];
    Platform& second = step.world.platforms[step.level.slot(id) + 1];
    const int tilt = std::clamp(first.weight - second.weight, -1, 1);
    const Subpixels goal = toSubpixels(step.level.get<Scale>(id).travel) * tilt;
    const Subpixels sunk = approach(first.progress, goal, perTick(kTuning.scaleSpeed));
    const Point shift{0_sub, sunk - first.progress};
    first.progress = sunk;
    second.progress = -sunk;
    movePlatform(first, first.corner + shift);
    movePlatform(second, second.corner - shift);
  }
}

}  // namespace yesterself
