#include "sim/settle.hpp"

#include <array>
#include <bitset>

#include "sim/pads.hpp"
#include "sim/surface.hpp"

namespace yesterself {
namespace {

/// Passes weights down their stacks, to the pad or the platform at the bottom.
class Weighing {
 public:
  explicit Weighing(Step& step) : level_(step.level), world_(step.world) {}

  void bearDown(const Body& body, int weight) {
    const Body* bottom = bottomOf(body);
    if (bottom == nullptr || !bottom->footing) {
      return;
    }
    if (bottom->footing.on == Footing::On::platform) {
      world_.platforms[bottom->footing.index].weight += weight;
    }
    forEachPadUnder(level_, boxOf(*bottom), kWeighingCell, [&](ThingId id) {
      ThingState& pad = world_.thing(id);
      pad.weight = static_cast<std::int16_t>(pad.weight + weight);
    });
  }

 private:
  /// Null if the stack has come apart.
  const Body* bottomOf(const Body& body) {
    const Body* below = bodyOf(world_, body.footing);
    if (below == nullptr || boxOf(*below).top != body.feet.y) {
      return below == nullptr ? &body : nullptr;
    }
    if (body.footing.on != Footing::On::crate) {
      return bottomOf(*below);
    }
    const std::size_t load = body.footing.index;
    if (!known_[load]) {
      known_[load] = true;
      bottoms_[load] = bottomOf(*below);
    }
    return bottoms_[load];
  }

  const Level& level_;
  World& world_;
  // So that a tower is gone down once, and not once for each crate in it.
  std::bitset<kMaxLoads> known_;
  std::array<const Body*, kMaxLoads> bottoms_;
};

void weigh(Step& step) {
  World& world = step.world;
  for (const ThingId pad : step.level.all(Form::pad)) {
    world.thing(pad).weight = 0;
  }
  for (Platform& platform : world.platforms) {
    platform.weight = 0;
  }
  Weighing weighing{step};
  step.forEachSelfOut([&](SelfId, const Self& self) {
    const bool laden = self.carrying && world.load(*self.carrying).place != Load::Place::flying;
    weighing.bearDown(self.body, laden ? 2 : 1);
  });
  for (const Load& load : world.loads) {
    if (load.place == Load::Place::loose) {
      weighing.bearDown(load.body, 1);
    }
  }
  for (const CrawlerState& crawler : world.crawlers) {
    if (!crawler.defeated) {
      weighing.bearDown(crawler.body, 1);
    }
  }
}

}  // namespace

void settle(Step& step) {
  const Level& level = step.level;
  World& world = step.world;
  if (level.has(kWeighingCell) || !world.platforms.empty()) {
    weigh(step);
  }
  level.forEach([&](const Bears auto& thing, ThingId id) { thing.bear(step, id); });
  level.forEach([&](const Senses auto& thing, ThingId id) { thing.sense(step, id); });

  world.signals.reset();
  level.forEach([&](const Source auto& thing, ThingId id) {
    if (world.thing(id).on) {
      world.signals[indexOf(thing.signal.id)] = true;
    }
  });
  level.forEach([&]<Powered K>(const K& thing, ThingId id) {
    step.turn(id, holds(thing.when, world.signals), K::kInfo.power);
  });
  level.forEachKindPresent([&]<Responds K> { K::respond(step); });
}

}  // namespace yesterself
