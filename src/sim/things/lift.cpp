#include "sim/things/lift.hpp"

#include "sim/motion.hpp"
#include "sim/step_context.hpp"

namespace yesterself {
namespace {

Subpixels goalOfLift(const Level& level, const World& world, ThingId id) {
  return world.thing(id).on ? level.track(id).length() : 0_sub;
}

}  // namespace

std::vector<Track> Lift::tracks(Tile at) const { return {Track{at, {&to, 1}}}; }

void Lift::move(Step& step, ThingId id) const {
  Platform& platform = step.world.platforms[step.level.slot(id)];
  platform.progress =
      approach(platform.progress, goalOfLift(step.level, step.world, id), perTick(speed));
  movePlatform(platform, step.level.track(id).at(platform.progress));
}

bool Lift::restless(const Level& level, const World& world, ThingId id) const {
  return world.platforms[level.slot(id)].progress != goalOfLift(level, world, id);
}

Readings Lift::read(const Level& level, const World& world, ThingId id) const {
  return {{"on", world.thing(id).on}, {"at", tileOf(world.platforms[level.slot(id)])}};
}

}  // namespace yesterself
