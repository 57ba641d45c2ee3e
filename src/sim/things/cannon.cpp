#include "sim/things/cannon.hpp"

#include <vector>

#include "sim/failures.hpp"
#include "sim/obstacles.hpp"

namespace yesterself {
namespace {

bool stopsShot(const Step& step, ThingId cannon, Point at) {
  // A cannon may be set in a wall, so its own tile stops nothing.
  const bool inMuzzle = covers(step.level.area(cannon), at);
  bool stopped = !inMuzzle && Obstacles{step.level, step.world}.block(boxAround(at, 1_sub));
  const Box shot = boxAround(at, kTuning.shotRadius);
  step.crates.forEachNear(step.world, shot, [&](std::uint16_t, const Body& crate) {
    stopped = stopped || overlap(boxOf(crate), shot);
  });
  return stopped;
}

/// Returns whether the shot is spent.
bool flyShot(Step& step, const Shot& shot) {
  const Ticks age = step.tick - shot.launched;
  const Point from = shotPosition(step.level, shot.cannon, age);
  const Point flight = shotPosition(step.level, shot.cannon, age + 1_ticks) - from;
  // In hops of half a tile, so that a fast shot passes through nothing.
  const int hops = std::max(abs(flight.x), abs(flight.y)) / (kTile / 2) + 1;
  for (int hop = 1; hop <= hops; ++hop) {
    const Point at = from + Point{scaled(flight.x, hop, hops), scaled(flight.y, hop, hops)};
    if (stopsShot(step, shot.cannon, at)) {
      step.report(EventKind::shotBurst, at, {}, shot.cannon);
      return true;
    }
    killSelvesIn(step, boxAround(at, kTuning.shotRadius), FailureCause::shot, shot.cannon);
  }
  return age + 1_ticks >= kTuning.shotLifetime;
}

}  // namespace

Point shotPosition(const Level& level, ThingId cannon, Ticks age) {
  const auto& fired = level.get<Cannon>(cannon);
  const Subpixels drop = fired.arc ? kTuning.gravity * (age.count * age.count) / 2 : 0_sub;
  return centreOf(level.area(cannon)) +
         Point{travelled(fired.velocity.x, age), travelled(fired.velocity.y, age) + drop};
}

void moveShots(Step& step) {
  std::vector<Shot>& shots = step.world.shots;
  for (const ThingId id : step.level.all<Cannon>()) {
    const auto& cannon = step.level.get<Cannon>(id);
    if (step.world.thing(id).on && (step.tick + cannon.phase) % cannon.period == 0_ticks) {
      shots.push_back({id, step.tick});
      step.report(EventKind::shotFired, id);
    }
  }
  std::erase_if(shots, [&](const Shot& shot) { return flyShot(step, shot); });
}

void settleCannons(Step& step) {
  step.power<Cannon>(EventKind::machineStarted, EventKind::machineStopped);
}

}  // namespace yesterself
