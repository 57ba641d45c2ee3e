#include "sim/thing_state.hpp"

#include "sim/surface.hpp"

namespace yesterself {

Box spaceOf(const Level& level, const World& world, ThingId id) {
  switch (level.formOf(id)) {
    case Form::platform: {
      const Surface surface = surfaceOf(world.platforms[level.slot(id)]);
      return {surface.left, surface.top, surface.right, surface.top};
    }
    case Form::load:
      return boxOf(world.loads[level.slot(id)].body);
    case Form::creature:
      return boxOf(world.crawlers[level.slot(id)].body);
    default:
      return level.area(id);
  }
}

Subpixels carryOf(const Level& level, const World& world, ThingId id) {
  return level.visit(id, [&]<class K>(const K& thing) {
    if constexpr (Carries<K>) {
      return thing.carry(world, id);
    } else {
      return 0_sub;
    }
  });
}

Readings readingsOf(const Level& level, const World& world, ThingId id) {
  return level.visit(id, [&]<class K>(const K& thing) -> Readings {
    if constexpr (Reads<K>) {
      return thing.read(level, world, id);
    } else if constexpr (Source<K> || Powered<K>) {
      return {{"on", world.thing(id).on}};
    } else {
      return {};
    }
  });
}

}  // namespace yesterself
