#include "search/plan_goals.hpp"

#include <algorithm>

#include "sim/reach.hpp"
#include "sim/thing_state.hpp"

namespace yesterself {
namespace {

bool isLooseLoadOf(const Load& load, ThingId thing) {
  return load.thing == thing && load.place == Load::Place::loose;
}

std::optional<Tile> tileToHeadFor(const Level& level, const World& world, ThingId thing) {
  if (level.formOf(thing) != Form::load) {
    return level.thing(thing).at;
  }
  const auto load = std::ranges::find_if(
      world.loads, [thing](const Load& one) { return isLooseLoadOf(one, thing); });
  return load == world.loads.end() ? std::nullopt : std::optional{tileOf(load->body)};
}

bool isBesideLoad(const Level& level, const World& world, ThingId thing) {
  const Point self = centreOf(world.live().body);
  return std::ranges::any_of(world.loads, [&](const Load& load) {
    const Point offset = centreOf(load.body) - self;
    return isLooseLoadOf(load, thing) && abs(offset.x) <= kTuning.reachSideways &&
           abs(offset.y) <= kTuning.reachUpright &&
           clearLine(level, world, world.liveId(), self, self + offset);
  });
}

bool wouldUse(const Level& level, const World& world, ThingId thing) {
  if (level.is<Beacon>(thing)) {
    return seesBeacon(level, world, world.liveId(), thing);
  }
  if (const std::optional<ThingId> worked = switchInReach(level, world, world.liveId())) {
    return worked == thing;
  }
  const std::optional<LoadId> load = loadInReach(level, world, world.liveId());
  return load && world.load(*load).thing == thing;
}

}  // namespace

Goal goalAtThing(const Level& level, const World& start, ThingId thing) {
  const std::optional<Tile> tile = tileToHeadFor(level, start, thing);
  switch (level.formOf(thing)) {
    case Form::platform:
    case Form::block:
    case Form::zone:
      return goalOnThing(level, thing);
    case Form::load:
      return {[&level, thing](const World& world) { return isBesideLoad(level, world, thing); },
              tile};
    default:
      break;
  }
  if (std::ranges::count(level.switches(), thing) > 0) {
    return goalToUse(level, start, thing);
  }
  return {[&level, thing](const World& world) {
            const Body& body = world.live().body;
            return isCentred(body) && covers(spaceOf(level, world, thing), centreOf(body));
          },
          tile};
}

Goal goalToUse(const Level& level, const World& start, ThingId thing) {
  return {[&level, thing](const World& world) { return wouldUse(level, world, thing); },
          tileToHeadFor(level, start, thing)};
}

}  // namespace yesterself
