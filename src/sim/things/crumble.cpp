#include "sim/things/crumble.hpp"

#include <algorithm>

#include "sim/step_context.hpp"

namespace yesterself {

void Crumble::bear(Step& step, ThingId id) const {
  Platform& platform = step.world.platforms[step.level.slot(id)];
  ThingState& state = step.world.thing(id);
  if (!state.on && platform.weight > 0) {
    step.set(id, true);
    state.since = std::max(state.since, 0_ticks);  // A weight that starts on it is a first step.
    step.report(EventKind::crumbleCracked, id);
  } else if (state.on && !platform.gone && step.world.tick >= state.since + kTuning.crumbleDelay) {
    platform.gone = true;
    step.report(EventKind::crumbleFell, id);
  }
}

bool Crumble::restless(const Level&, const World& world, ThingId id) const {
  return world.thing(id).on && world.tick <= world.thing(id).since + kTuning.crumbleDelay;
}

Readings Crumble::read(const Level& level, const World& world, ThingId id) const {
  return {{"cracked", world.thing(id).on}, {"gone", world.platforms[level.slot(id)].gone}};
}

}  // namespace yesterself
