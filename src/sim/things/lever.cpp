#include "sim/things/lever.hpp"

#include "sim/step_context.hpp"

namespace yesterself {

void Lever::start(const Level&, World& world, ThingId id) const { world.thing(id).on = on; }

void Lever::carryOver(const Level&, World& world, ThingId id, const World& atWarp) const {
  if (timeless) {
    world.thing(id).on = atWarp.thing(id).on;
  }
}

void Lever::use(Step& step, ThingId id, SelfId by) const {
  step.set(id, !step.world.thing(id).on);
  step.report(EventKind::leverFlipped, id, by);
}

}  // namespace yesterself
