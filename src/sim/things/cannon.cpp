#include "sim/things/cannon.hpp"

#include <algorithm>

#include "sim/failures.hpp"
#include "sim/obstacles.hpp"
#include "sim/step_context.hpp"

namespace yesterself {
namespace {

/// The least box that holds every self.
Box spaceOfSelves(const World& world) {
  Box space = boxOf(world.live().body);
  for (const Self& self : world.selves) {
    space = joined(space, boxOf(self.body));
  }
  return space;
}

bool stopsShot(const Step& step, ThingId cannon, Point at) {
  // A cannon may be set in a wall, so its own tile stops nothing.
  bool stopped = Obstacles{step.level, step.world}.block(boxAround(at, 1_sub)) &&
                 !covers(step.level.area(cannon), at);
  const Box shot = boxAround(at, kTuning.shotRadius);
  step.loads.forEachNear(step.world, shot, [&](std::uint16_t, const Load& load) {
    stopped = stopped || (load.kind == LoadKind::crate && overlap(boxOf(load.body), shot));
  });
  return stopped;
}

/// Returns whether the shot is spent.
bool flyShot(Step& step, const Shot& shot, const Box& selves) {
  const Ticks age = step.tick - shot.launched;
  const Point from = shotPosition(step.level, shot.cannon, age);
  const Point to = shotPosition(step.level, shot.cannon, age + 1_ticks);
  const Point flight = to - from;
  // In hops of half a tile, so that a fast shot passes through nothing.
  const int hops = std::max(abs(flight.x), abs(flight.y)) / (kTile / 2) + 1;
  for (int hop = 1; hop <= hops; ++hop) {
    const Point at =
        hop == hops ? to : from + Point{scaled(flight.x, hop, hops), scaled(flight.y, hop, hops)};
    if (stopsShot(step, shot.cannon, at)) {
      step.report(EventKind::shotBurst, at, {}, shot.cannon);
      return true;
    }
    if (const Box hit = boxAround(at, kTuning.shotRadius); overlap(hit, selves)) {
      killSelvesIn(step, hit, FailureCause::shot, shot.cannon);
    }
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

// There may be twenty thousand shots in flight.
[[gnu::flatten]] void Cannon::act(Step& step) {
  std::vector<Shot>& shots = step.world.shots;
  for (const ThingId id : step.level.all<Cannon>()) {
    const auto& cannon = step.level.get<Cannon>(id);
    if (step.world.thing(id).on && (step.tick + cannon.phase) % cannon.period == 0_ticks) {
      shots.push_back({id, step.tick});
      step.report(EventKind::shotFired, id);
    }
  }
  const Box selves = spaceOfSelves(step.world);
  std::erase_if(shots, [&](const Shot& shot) { return flyShot(step, shot, selves); });
}

}  // namespace yesterself
