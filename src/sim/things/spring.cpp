#include "sim/things/spring.hpp"

#include "sim/motion.hpp"
#include "sim/pads.hpp"

namespace yesterself {

void bounceOffSprings(Step& step, Body& body, std::optional<SelfId> self) {
  if (!body.footing) {
    return;
  }
  forEachPadUnder<Spring>(step.level, boxOf(body), kSpringCell, [&](ThingId id) {
    const Subpixels height = toSubpixels(step.level.get<Spring>(id).height) + kTuning.launchMargin;
    body.velocity.y = std::min(body.velocity.y, -launchSpeed(height));
    body.footing = {};
    if (self) {
      // A jump would only take the launch away.
      step.world.self(*self).coyote = 0_ticks;
      step.world.self(*self).climbing = false;
    }
    step.set(id, false);
    step.report(EventKind::sprang, body.feet, self, id);
  });
}

}  // namespace yesterself
