#include "sim/things/door.hpp"

#include "sim/step_context.hpp"

namespace yesterself {

bool Door::bars(const World& world, ThingId id, std::optional<SelfId>) const {
  return !world.thing(id).on;
}

Readings Door::read(const Level&, const World& world, ThingId id) const {
  return {{"open", world.thing(id).on}};
}

}  // namespace yesterself
