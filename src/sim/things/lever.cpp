#include "sim/things/lever.hpp"

#include "sim/step_context.hpp"

namespace yesterself {

void flipLever(Step& step, ThingId lever, SelfId by) {
  step.set(lever, !step.world.thing(lever).on);
  step.report(EventKind::leverFlipped, lever, by);
}

void settleLevers(Step& step) {
  for (const ThingId id : step.level.all<Lever>()) {
    step.drive(id, step.level.get<Lever>(id).signal);
  }
}

}  // namespace yesterself
