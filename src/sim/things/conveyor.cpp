#include "sim/things/conveyor.hpp"

#include "sim/step_context.hpp"

namespace yesterself {

void settleConveyors(Step& step) {
  step.power<Conveyor>(EventKind::machineStarted, EventKind::machineStopped);
}

}  // namespace yesterself
