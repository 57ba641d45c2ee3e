#include "sim/world.hpp"

#include <algorithm>

namespace yesterself {

bool allHome(const World& world) {
  return std::ranges::all_of(world.selves,
                             [](const Self& self) { return self.presence == Presence::home; });
}

bool won(const World& world) { return world.coreHolder && !world.failure && allHome(world); }

bool over(const World& world) { return world.failure || allHome(world); }

std::optional<ThingId> thingOf(const World& world, Footing footing) {
  switch (footing.on) {
    case Footing::On::fixture:
      return static_cast<ThingId>(footing.index);
    case Footing::On::platform:
      return world.platforms[footing.index].thing;
    case Footing::On::crate:
      return world.loads[footing.index].thing;
    default:
      return std::nullopt;
  }
}

}  // namespace yesterself
