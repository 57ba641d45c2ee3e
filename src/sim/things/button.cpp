#include "sim/things/button.hpp"

#include "sim/step_context.hpp"

namespace yesterself {

void pressButton(Step& step, ThingId button, SelfId by) {
  step.set(button, true);
  step.report(EventKind::buttonPressed, button, by);
}

void settleButtons(Step& step) { step.countDown<Button>(); }

}  // namespace yesterself
