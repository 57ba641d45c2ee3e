#include "sim/things/crate.hpp"

#include "sim/loads.hpp"
#include "sim/step_context.hpp"

namespace yesterself {

void Crate::carryOver(const Level& level, World& world, ThingId id, const World& atWarp) const {
  if (timeless) {
    Load& load = world.loads[level.slot(id)];
    load.lastRest = load.body.feet = atWarp.loads[level.slot(id)].lastRest;
  }
}

Readings Crate::read(const Level& level, const World& world, ThingId id) const {
  return readLoad(world.loads[level.slot(id)]);
}

}  // namespace yesterself
