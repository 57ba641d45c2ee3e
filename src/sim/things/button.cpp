#include "sim/things/button.hpp"

#include "sim/step_context.hpp"

namespace yesterself {

void Button::use(Step& step, ThingId id, SelfId by) const {
  step.set(id, true);
  step.report(EventKind::buttonPressed, id, by);
}

void Button::sense(Step& step, ThingId id) const { step.countDown(id, duration); }

bool Button::restless(const Level&, const World& world, ThingId id) const {
  return world.thing(id).on;
}

}  // namespace yesterself
