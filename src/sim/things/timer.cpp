#include "sim/things/timer.hpp"

#include "sim/step_context.hpp"

namespace yesterself {

Ticks timerClock(const Timer& timer, Ticks tick) {
  return timer.period ? (tick + timer.phase) % *timer.period : tick + timer.phase;
}

void settleTimers(Step& step) {
  for (const ThingId id : step.level.all<Timer>()) {
    const auto& timer = step.level.get<Timer>(id);
    const bool on = timerClock(timer, step.world.tick) < timer.onFor;
    step.turn(id, on, EventKind::timerOn, EventKind::timerOff);
    step.drive(id, timer.signal);
  }
}

}  // namespace yesterself
