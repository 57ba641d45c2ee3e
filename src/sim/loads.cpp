#include "sim/loads.hpp"

#include <array>
#include <cassert>
#include <span>

#include "sim/motion.hpp"

namespace yesterself {

void wakeLoads(World& world) {
  for (Load& load : world.loads) {
    load.asleep = false;
  }
}

void pickUp(Step& step, SelfId by, LoadId id) {
  Load& load = step.world.load(id);
  assert(load.place == Load::Place::loose && !step.world.self(by).carrying);
  step.world.self(by).carrying = id;
  step.world.self(by).climbing = false;
  step.report(EventKind::pickedUp, centreOf(load.body), by, load.thing);
  load.place = Load::Place::carried;
  load.body.footing = {};
  load.body.velocity = {};
  if (load.kind == LoadKind::bomb && !load.lit) {
    load.lit = true;
    step.report(EventKind::fuseLit, centreOf(load.body), by, load.thing);
  }
  wakeLoads(step.world);
}

void release(Step& step, SelfId by, Point spot, Point velocity) {
  Self& self = step.world.self(by);
  assert(self.carrying);
  Load& load = step.world.load(*self.carrying);
  self.carrying.reset();
  load.place = Load::Place::loose;
  load.asleep = false;
  load.body.feet = spot;
  load.body.velocity = velocity;
  load.body.moved = {};
  load.body.footing = Motion{step, load.body, Motion::Of::load}.footingNow();
  if (load.body.footing) {
    load.lastRest = spot;
  }
  step.loads.rebuild(step.world);
}

Readings readLoad(const Load& load) {
  constexpr std::array<std::string_view, 4> kPlaceNames{"loose", "carried", "gone", "flying"};
  return {{"at", tileOf(load.body)}, {"state", kPlaceNames[indexOf(load.place)]}};
}

}  // namespace yesterself
