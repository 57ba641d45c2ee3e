#include "sim/things/mover.hpp"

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

void moveMovers(Step& step) {
  for (const ThingId id : step.level.all<Mover>()) {
    movePlatform(step.world.platforms[step.level.slot(id)],
                 moverCorner(step.level, id, step.tick + 1_ticks));
  }
}

}  // namespace yesterself
