#include "sim/things/gate.hpp"

#include "sim/step_context.hpp"

namespace yesterself {

bool Gate::bars(const World& world, ThingId, std::optional<SelfId> self) const {
  return self && pass != (*self == world.liveId() ? SelfKind::live : SelfKind::past);
}

}  // namespace yesterself
