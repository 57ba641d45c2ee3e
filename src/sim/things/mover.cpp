#include "sim/things/mover.hpp"

#include <algorithm>

#include "sim/step_context.hpp"
#include "sim/surface.hpp"

namespace yesterself {

Point moverCorner(const Level& level, ThingId mover, Ticks tick) {
  const Ticks period = level.get<Mover>(mover).period;
  const Ticks clock = (tick + level.get<Mover>(mover).phase) % period;
  const Ticks fromStart = std::min(clock, period - clock);
  const Track& track = level.track(mover);
  return track.at(scaled(track.length(), (fromStart * 2).count, period.count));
}

std::vector<Track> Mover::tracks(Tile at) const { return {Track{at, path}}; }

void Mover::start(const Level& level, World& world, ThingId id) const {
  world.platforms[level.slot(id)].corner = moverCorner(level, id, 0_ticks);
}

void Mover::move(Step& step, ThingId id) const {
  movePlatform(step.world.platforms[step.level.slot(id)],
               moverCorner(step.level, id, step.tick + 1_ticks));
}

bool Mover::restless(const Level&, const World&, ThingId) const { return true; }

Readings Mover::read(const Level& level, const World& world, ThingId id) const {
  return {{"at", tileOf(world.platforms[level.slot(id)])}};
}

}  // namespace yesterself
