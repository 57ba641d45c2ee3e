#include <algorithm>
#include <cassert>

#include "sim/invariants.hpp"
#include "sim/load_room.hpp"
#include "sim/motion.hpp"
#include "sim/settle.hpp"
#include "sim/step.hpp"

namespace yesterself {
namespace {

Load newLoad(ThingId thing, Point feet) {
  return {.body = {.feet = feet, .halfWidth = kTile / 2, .height = kTile},
          .thing = thing,
          .lastRest = feet};
}

void addSelf(const Level& level, World& world, std::optional<Keepsake> took) {
  Self self = selfInPod(level);
  self.took = took;
  if (!world.selves.empty() && world.live().took) {
    Load copy = world.loads[level.slot(world.live().took->original)];
    copy.body.feet = copy.lastRest = self.body.feet;
    copy.copy = true;
    copy.place = Load::Place::carried;
    self.carrying = static_cast<LoadId>(world.loads.size());
    world.loads.push_back(copy);
  }
  world.selves.push_back(self);
}

/// The state that a thing's form gives it.
void addThing(const Level& level, World& world, ThingId id) {
  const Thing& thing = level.thing(id);
  for (const Track& track : level.tracks(id)) {
    world.platforms.push_back(
        {.corner = track.at(0_sub), .width = toSubpixels(sizeOf(thing.kind).width), .thing = id});
  }
  if (level.formOf(id) == Form::load) {
    world.loads.push_back(newLoad(id, floorOf(thing.at)));
  } else if (level.formOf(id) == Form::creature) {
    world.crawlers.push_back({.body = {.feet = floorOf(thing.at),
                                       .halfWidth = kTuning.crawlerHalfWidth,
                                       .height = kTuning.crawlerHeight},
                              .thing = id});
  }
}

World worldWithoutSelves(const Level& level, Seed seed) {
  World world{.seed = seed, .things = std::vector<ThingState>(level.things().size())};
  for (const ThingId id : level.ids()) {
    addThing(level, world, id);
  }
  level.forEach([&](const Starts auto& thing, ThingId id) { thing.start(level, world, id); });
  return world;
}

/// Those that start where their author put them come first, and keep their places if they can.
void makeRoomForLoads(const Level& level, World& world) {
  const std::span<const ThingId> things = level.all(Form::load);
  for (const ThingId id : things) {
    world.loads[level.slot(id)].place = Load::Place::gone;
  }
  for (const bool displaced : {false, true}) {
    for (Load& load : std::span{world.loads}.first(things.size())) {
      const Point wanted = load.lastRest;
      if (load.place == Load::Place::loose ||
          displaced != (wanted != floorOf(level.thing(load.thing).at))) {
        continue;
      }
      const bool stays = !displaced && !touchesLoad(world, wanted);
      if (const auto spot =
              stays ? wanted : nearestRoom(level, world, wanted, world.live().facing)) {
        load.body.feet = load.lastRest = *spot;
        load.place = Load::Place::loose;
      }
    }
  }
}

/// Finds what everything stands on, and settles the signals for tick 0.
void comeToRest(const Level& level, World& world) {
  if (loadsAreSolid(level.rules())) {
    makeRoomForLoads(level, world);
  }
  Step step{level, world, nullptr};
  step.tick = ThingState::kNever - 1_ticks;  // What starts switched on has always been so.
  step.platforms.rebuild(world);
  step.loads.rebuild(world);
  std::vector<Body*> loose;
  for (Load& load : world.loads) {
    if (load.place == Load::Place::loose) {
      loose.push_back(&load.body);
    }
  }
  std::ranges::sort(loose, std::greater{}, [](const Body* body) { return body->feet.y; });
  for (Body* body : loose) {
    body->footing = Motion{step, *body, Motion::Of::load}.footingNow();
  }
  for (CrawlerState& crawler : world.crawlers) {
    crawler.body.footing = Motion{step, crawler.body, Motion::Of::crawler}.footingNow();
  }
  step.forEachSelfOut(
      [&](SelfId id, Self& self) { self.body.footing = Motion{step, id}.footingNow(); });
  settle(step);
  assertInvariants(step);
}

}  // namespace

Self selfInPod(const Level& level) {
  return {.body = {.feet = floorOf(level.pod()),
                   .halfWidth = kTuning.selfHalfWidth,
                   .height = kTuning.selfHeight},
          .facing = level.core().x < level.pod().x ? Facing::left : Facing::right};
}

World firstLoop(const Level& level, Seed seed) {
  World world = worldWithoutSelves(level, seed);
  addSelf(level, world, std::nullopt);
  comeToRest(level, world);
  return world;
}

World nextLoop(const Level& level, const World& atWarp) {
  assert(atWarp.selves.size() < kMaxLoops);
  World world = worldWithoutSelves(level, atWarp.seed);
  level.forEach([&](const CarriesOver auto& thing, ThingId id) {
    thing.carryOver(level, world, id, atWarp);
  });
  for (const Self& self : atWarp.selves) {
    addSelf(level, world, self.took);
  }
  addSelf(level, world, std::nullopt);
  world.memories = atWarp.memories;
  level.forEach(
      [&](const Recasts auto& thing, ThingId id) { thing.recast(level, world, id, atWarp); });
  comeToRest(level, world);
  return world;
}

}  // namespace yesterself
