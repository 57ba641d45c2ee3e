#include "sim/things/plate.hpp"

#include "sim/step_context.hpp"

namespace yesterself {

void Plate::sense(Step& step, ThingId id) const {
  step.turn(id, step.world.thing(id).weight >= weight, {EventKind::plateOn, EventKind::plateOff});
}

Readings Plate::read(const Level&, const World& world, ThingId id) const {
  return {{"on", world.thing(id).on}, {"weight", int{world.thing(id).weight}}};
}

}  // namespace yesterself
