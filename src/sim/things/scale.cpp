#include "sim/things/scale.hpp"

#include <algorithm>

#include "sim/motion.hpp"
#include "sim/step_context.hpp"

namespace yesterself {
namespace {

/// How far the first pan is to sink.
Subpixels balanceOf(const Level& level, const World& world, ThingId id) {
  const int lead =
      world.platforms[level.slot(id)].weight - world.platforms[level.slot(id) + 1].weight;
  return toSubpixels(level.get<Scale>(id).travel) * std::clamp(lead, -1, 1);
}

}  // namespace

std::vector<Track> Scale::tracks(Tile at) const {
  const auto through = [this](Tile pan) {
    const Tile lowest{pan.x, pan.y + travel.count};
    return Track{{pan.x, pan.y - travel.count}, {&lowest, 1}};
  };
  return {through(at), through(other)};
}

void Scale::start(const Level& level, World& world, ThingId id) const {
  world.platforms[level.slot(id)].corner = cornerOf(level.thing(id).at);
  world.platforms[level.slot(id) + 1].corner = cornerOf(other);
}

void Scale::move(Step& step, ThingId id) const {
  Platform& first = step.world.platforms[step.level.slot(id)];
  Platform& second = step.world.platforms[step.level.slot(id) + 1];
  const Subpixels sunk =
      approach(first.progress, balanceOf(step.level, step.world, id), perTick(kTuning.scaleSpeed));
  const Point shift{0_sub, sunk - first.progress};
  first.progress = sunk;
  second.progress = -sunk;
  movePlatform(first, first.corner + shift);
  movePlatform(second, second.corner - shift);
}

bool Scale::restless(const Level& level, const World& world, ThingId id) const {
  return world.platforms[level.slot(id)].progress != balanceOf(level, world, id);
}

Readings Scale::read(const Level& level, const World& world, ThingId id) const {
  return {{"at", tileOf(world.platforms[level.slot(id)])},
          {"other", tileOf(world.platforms[level.slot(id) + 1])}};
}

}  // namespace yesterself
