#include "sim/things/spring.hpp"

#include <algorithm>

#include "sim/motion.hpp"
#include "sim/step_context.hpp"

namespace yesterself {

void Spring::tread(Step& step, ThingId id, Body& body, std::optional<SelfId> self) const {
  const Subpixels rise = toSubpixels(height) + kTuning.launchMargin;
  body.velocity.y = std::min(body.velocity.y, -launchSpeed(rise));
  body.footing = {};
  if (self) {
    // A jump would only take the launch away.
    step.world.self(*self).coyote = 0_ticks;
    step.world.self(*self).climbing = false;
  }
  step.set(id, false);
  step.report(EventKind::sprang, body.feet, self, id);
}

bool Spring::restless(const Level&, const World&, ThingId) const { return true; }

}  // namespace yesterself
