#include "sim/things/crumble.hpp"

#include "sim/step_context.hpp"

namespace yesterself {

void settleCrumbles(Step& step) {
  for (const ThingId id : step.level.all<Crumble>()) {
    Platform& platform = step.world.platforms[step.level.slot(id)];
    const ThingState& state = step.world.thing(id);
    if (!state.on && platform.weight > 0) {
      step.set(id, true);
      step.report(EventKind::crumbleCracked, id);
    } else if (state.on && !platform.gone &&
               step.world.tick >= state.since + kTuning.crumbleDelay) {
      platform.gone = true;
      step.report(EventKind::crumbleFell, id);
    }
  }
}

}  // namespace yesterself
