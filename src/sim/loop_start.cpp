#include <algorithm>

#include "sim/motion.hpp"
#include "sim/settle.hpp"
#include "sim/step.hpp"

namespace yesterself {
namespace {

Load newLoad(const Level& level, ThingId thing, Point feet) {
  const bool bomb = level.is<Bomb>(thing);
  return {.body = {.feet = feet, .halfWidth = kTile / 2, .height = kTile},
          .kind = bomb ? LoadKind::bomb : LoadKind::crate,
          .thing = thing,
          .fuse = bomb ? level.get<Bomb>(thing).fuse : 0_ticks,
          .lastRest = feet};
}

void addSelf(const Level& level, World& world, std::optional<Keepsake> took) {
  Self self{.body = {.feet = floorOf(level.pod()),
                     .halfWidth = kTuning.selfHalfWidth,
                     .height = kTuning.selfHeight},
            .facing = level.core().x < level.pod().x ? Facing::left : Facing::right,
            .took = took};
  if (!world.selves.empty() && world.live().took) {
    Load copy = newLoad(level, world.live().took->original, self.body.feet);
    copy.copy = true;
    copy.place = Load::Place::carried;
    self.carrying = static_cast<LoadId>(world.loads.size());
    world.loads.push_back(copy);
  }
  world.selves.push_back(self);
}

void addThing(const Level& level, World& world, ThingId id) {
  const Thing& thing = level.thing(id);
  const auto addPlatform = [&](Point corner) {
    world.platforms.push_back(
        {.corner = corner, .width = toSubpixels(sizeOf(thing.kind).width), .thing = id});
  };
  const auto cornerOf = [](Tile tile) { return Point{tileEdge(tile.x), tileEdge(tile.y)}; };

  if (level.is<Lever>(id)) {
    world.thing(id).on = level.get<Lever>(id).on;
  } else if (level.is<Lift>(id) || level.is<Crumble>(id)) {
    addPlatform(cornerOf(thing.at));
  } else if (level.is<Mover>(id)) {
    addPlatform(moverCorner(level, id, 0_ticks));
  } else if (level.is<Scale>(id)) {
    addPlatform(cornerOf(thing.at));
    addPlatform(cornerOf(level.get<Scale>(id).other));
  } else if (level.is<Crate>(id) || level.is<Bomb>(id)) {
    world.loads.push_back(newLoad(level, id, floorOf(thing.at)));
  } else if (level.is<Crawler>(id)) {
    world.crawlers.push_back({.body = {.feet = floorOf(thing.at),
                                       .halfWidth = kTuning.crawlerHalfWidth,
                                       .height = kTuning.crawlerHeight},
                              .thing = id,
                              .facing = level.get<Crawler>(id).direction});
  }
}

World worldWithoutSelves(const Level& level, Seed seed) {
  World world{.seed = seed, .things = std::vector<ThingState>(level.things().size())};
  for (std::size_t index = 0; index < level.things().size(); ++index) {
    addThing(level, world, static_cast<ThingId>(index));
  }
  return world;
}

/// Finds what everything stands on, and settles the signals for tick 0.
void comeToRest(const Level& level, World& world) {
  Step step{level, world, nullptr};
  step.tick = ThingState::kNever - 1_ticks;  // What starts switched on has always been so.
  step.platforms.rebuild(world);
  step.crates.rebuild(world);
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
  for (const ThingId crumble : level.all<Crumble>()) {
    if (world.thing(crumble).on) {
      world.thing(crumble).since = 0_ticks;
    }
  }
}

}  // namespace

World firstLoop(const Level& level, Seed seed) {
  World world = worldWithoutSelves(level, seed);
  addSelf(level, world, std::nullopt);
  comeToRest(level, world);
  return world;
}

World nextLoop(const Level& level, const World& atWarp) {
  World world = worldWithoutSelves(level, atWarp.seed);
  for (const ThingId id : level.all<Lever>()) {
    if (level.get<Lever>(id).timeless) {
      world.thing(id).on = atWarp.thing(id).on;
    }
  }
  for (const ThingId id : level.all<Crate>()) {
    if (level.get<Crate>(id).timeless) {
      world.loads[level.slot(id)] = newLoad(level, id, atWarp.loads[level.slot(id)].lastRest);
    }
  }
  for (const Self& self : atWarp.selves) {
    addSelf(level, world, self.took);
  }
  addSelf(level, world, std::nullopt);
  comeToRest(level, world);
  return world;
}

}  // namespace yesterself
