#include "search/goal.hpp"

#include "sim/reach.hpp"
#include "sim/thing_state.hpp"

namespace yesterself {
namespace {

bool standsIn(const World& world, Tile tile) {
  const Self& self = world.live();
  // A belt or a moving platform does not let a self choose its place exactly.
  const bool carried = self.body.footing.on != Footing::On::tile;
  return tileOf(self.body) == tile && (carried || isCentred(self.body));
}

}  // namespace

bool isCentred(const Body& body) {
  return abs(body.feet.x - tileMiddle(tileIndex(body.feet.x))) <= 3_px;
}

Goal goalAt(Tile tile) {
  return {[tile](const World& world) { return standsIn(world, tile); }, tile};
}

Goal goalWithCore(const Level& level) {
  return {[](const World& world) { return world.coreHolder == world.liveId(); }, level.core()};
}

Goal goalInPod(const Level& level) {
  return {[&level](const World& world) {
            return tileIndex(world.live().body.feet.x) == level.pod().x &&
                   inPod(level, world, world.liveId());
          },
          level.pod()};
}

Goal goalOnSelf(SelfId elder) {
  return {[elder](const World& world) {
    const Body& body = world.live().body;
    return body.footing == Footing{Footing::On::head, static_cast<std::uint16_t>(elder)} &&
           abs(body.feet.x - world.self(elder).body.feet.x) <= kTile / 2;
  }};
}

Goal goalOnThing(const Level& level, ThingId thing) {
  return {[&level, thing](const World& world) {
    const Body& body = world.live().body;
    if (level.markOf(thing) == kWeighingCell || level.formOf(thing) == Form::zone) {
      return covers(level.area(thing), centreOf(body));
    }
    const Box space = spaceOf(level, world, thing);
    const bool wellOn =
        level.tracks(thing).size() > 1 || (space.left < body.feet.x && body.feet.x < space.right);
    return thingOf(world, body.footing) == thing && wellOn;
  }};
}

Box spaceToAvoid(const Level& level, const World& world, ThingId thing) {
  Box space = spaceOf(level, world, thing);
  const Form form = level.formOf(thing);
  if (form == Form::load || form == Form::platform || form == Form::block) {
    space.top -= 1_sub;  // So that standing on it counts.
  }
  return space;
}

}  // namespace yesterself
