#include "sim/things/door.hpp"

#include "sim/step_context.hpp"

namespace yesterself {

void settleDoors(Step& step) { step.power<Door>(EventKind::doorOpened, EventKind::doorShut); }

}  // namespace yesterself
