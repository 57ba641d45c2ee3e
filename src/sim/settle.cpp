#include "sim/settle.hpp"

#include "sim/surface.hpp"

namespace yesterself {
namespace {

/// Passes a body's weight down its stack to the plate or platform at the bottom.
void bearDown(Step& step, const Body& body, int weight) {
  const Body* bottom = &body;
  for (const Body* below = bodyOf(step.world, bottom->footing); below != nullptr;
       below = bodyOf(step.world, bottom->footing)) {
    if (boxOf(*below).top != bottom->feet.y) {
      return;
    }
    bottom = below;
  }
  if (bottom->footing.on == Footing::On::platform) {
    step.world.platforms[bottom->footing.index].weight += weight;
  }
  if (bottom->footing) {
    pressPlates(step, boxOf(*bottom), weight);
  }
}

void weigh(Step& step) {
  World& world = step.world;
  for (const ThingId plate : step.level.all<Plate>()) {
    world.thing(plate).weight = 0;
  }
  for (Platform& platform : world.platforms) {
    platform.weight = 0;
  }
  step.forEachSelfOut(
      [&](SelfId, const Self& self) { bearDown(step, self.body, self.carrying ? 2 : 1); });
  for (const Load& load : world.loads) {
    if (load.place == Load::Place::loose) {
      bearDown(step, load.body, 1);
    }
  }
  for (const CrawlerState& crawler : world.crawlers) {
    if (!crawler.defeated) {
      bearDown(step, crawler.body, 1);
    }
  }
}

}  // namespace

void settle(Step& step) {
  if (step.level.has(kPlateCell) || step.level.hasPlatforms()) {
    weigh(step);
  }
  settleCrumbles(step);

  step.world.signals.reset();
  settlePlates(step);
  settleLevers(step);
  settleButtons(step);
  settleBeacons(step);
  settleTimers(step);

  settleDoors(step);
  settleLifts(step);
  settleConveyors(step);
  settleLasers(step);
  settleCannons(step);
  settleStasis(step);
}

}  // namespace yesterself
