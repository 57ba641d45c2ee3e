#include "sim/things/timer.hpp"

#include "sim/step_context.hpp"

namespace yesterself {

Ticks timerClock(const Timer& timer, Ticks tick) {
  return timer.period ? (tick + timer.phase) % *timer.period : tick + timer.phase;
}

void Timer::sense(Step& step, ThingId id) const {
  step.turn(id, timerClock(*this, step.world.tick) < onFor,
            {EventKind::timerOn, EventKind::timerOff});
}

bool Timer::restless(const Level&, const World& world, ThingId id) const {
  return period || world.thing(id).on;
}

}  // namespace yesterself
