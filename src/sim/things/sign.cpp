#include "sim/things/sign.hpp"

#include "sim/step_context.hpp"

namespace yesterself {

std::optional<ThingId> signInView(const Level& level, const World& world) {
  std::optional<ThingId> nearest;
  std::int64_t least = squaredLength({kTuning.signReach, 0_sub});
  for (const ThingId id : level.all<Sign>()) {
    const std::int64_t distance =
        squaredLength(centreOf(level.area(id)) - centreOf(world.live().body));
    if (distance < least) {
      least = distance;
      nearest = id;
    }
  }
  return world.live().presence == Presence::out ? nearest : std::nullopt;
}

}  // namespace yesterself
