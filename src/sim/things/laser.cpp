#include "sim/things/laser.hpp"

#include <algorithm>

#include "sim/failures.hpp"
#include "sim/obstacles.hpp"
#include "sim/step_context.hpp"

namespace yesterself {
namespace {

Tile stepOf(Direction direction) {
  switch (direction) {
    case Direction::left:
      return {-1, 0};
    case Direction::right:
      return {1, 0};
    case Direction::up:
      return {0, -1};
    default:
      return {0, 1};
  }
}

Box rayFrom(Point source, Tile way, Subpixels length) {
  const Point end = source + Point{length * way.x, length * way.y};
  const Point half{way.x == 0 ? kTuning.beamRadius : 0_sub,
                   way.y == 0 ? kTuning.beamRadius : 0_sub};
  return {std::min(source.x, end.x) - half.x, std::min(source.y, end.y) - half.y,
          std::max(source.x, end.x) + half.x, std::max(source.y, end.y) + half.y};
}

}  // namespace

Box beamOf(const Level& level, const World& world, ThingId laser) {
  const Tile from = level.thing(laser).at;
  const Tile way = stepOf(level.get<Laser>(laser).direction);
  const Point source = centreOf(from);
  const Obstacles walls{level, world};
  int clear = 1;
  while (!walls.at(from.x + way.x * clear, from.y + way.y * clear)) {
    ++clear;
  }
  Subpixels length = kTile * clear - kTile / 2;
  for (const Load& load : world.loads) {
    if (isLooseCrate(load) && overlap(boxOf(load.body), rayFrom(source, way, length))) {
      const Point offset = centreOf(load.body) - source;
      length = std::max(offset.x * way.x + offset.y * way.y - kTile / 2, 0_sub);
    }
  }
  return rayFrom(source, way, length);
}

void Laser::harm(Step& step, ThingId id) const {
  if (!step.world.thing(id).on) {
    return;
  }
  // Finding the end of a beam is the costly part, and matters only with a self on its line.
  const Box line = rayFrom(centreOf(step.level.area(id)), stepOf(direction), kTile * kMaxMapSide);
  const auto onLine = [&](const Self& self) { return overlap(boxOf(self.body), line); };
  if (std::ranges::any_of(step.world.selves, onLine)) {
    const Box beam = beamOf(step.level, step.world, id);
    if (beam.left < beam.right && beam.top < beam.bottom) {
      killSelvesIn(step, beam, FailureCause::beam, id);
    }
  }
}

}  // namespace yesterself
