#include "sim/things/conveyor.hpp"

#include "sim/step_context.hpp"

namespace yesterself {

Subpixels Conveyor::carry(const World& world, ThingId id) const {
  return world.thing(id).on ? perTick(speed) : 0_sub;
}

bool Conveyor::restless(const Level&, const World& world, ThingId id) const {
  return world.thing(id).on;
}

}  // namespace yesterself
