#include "sim/things/plate.hpp"

#include "sim/pads.hpp"
#include "sim/step_context.hpp"

namespace yesterself {

void pressPlates(Step& step, const Box& body, int weight) {
  forEachPadUnder<Plate>(step.level, body, kPlateCell, [&](ThingId id) {
    ThingState& plate = step.world.thing(id);
    plate.weight = static_cast<std::int16_t>(plate.weight + weight);
  });
}

void settlePlates(Step& step) {
  for (const ThingId id : step.level.all<Plate>()) {
    const auto& plate = step.level.get<Plate>(id);
    const bool pressed = step.world.thing(id).weight >= plate.weight;
    step.turn(id, pressed, EventKind::plateOn, EventKind::plateOff);
    step.drive(id, plate.signal);
  }
}

}  // namespace yesterself
