#include "sim/loads.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "sim/motion.hpp"

namespace yesterself {
namespace {

bool canSleep(const Step& step, const Body& body) {
  const bool onStillThing =
      body.footing.on == Footing::On::tile ||
      (body.footing.on == Footing::On::crate && step.world.loads[body.footing.index].asleep);
  if (!onStillThing || body.moved != Point{} || body.pace != Pace::normal) {
    return false;
  }
  const TileSpan columns = columnsOf(boxOf(body));
  const auto platformsPass = [&](int column) {
    return step.level.map().contains({column, 0}) && step.level.platformsPass(column);
  };
  return !platformsPass(columns.first) && !platformsPass(columns.last);
}

/// A load is as wide as a tile, so it only drops into a one-tile hole from the very middle.
void slipIntoHole(Motion& motion, Body& body, Subpixels travelled) {
  const Body before = body;
  const Subpixels toMiddle = tileMiddle(tileIndex(body.feet.x)) - body.feet.x;
  if (abs(toMiddle) > abs(travelled) || abs(toMiddle) == kTile / 2) {
    return;
  }
  motion.slide(toMiddle);
  body.footing = motion.footingNow();
  if (body.footing) {
    body = before;
  }
}

void land(Step& step, Motion& motion, Load& load, Subpixels speed) {
  Body& body = load.body;
  const Subpixels toMiddle = tileMiddle(tileIndex(body.feet.x)) - body.feet.x;
  if (body.velocity.x != 0_sub && abs(toMiddle) <= kTuning.loadSnap) {
    motion.slide(toMiddle);
    body.footing = motion.footingNow();
  }
  bounceOffSprings(step, body, std::nullopt);
  if (body.velocity.y == 0_sub) {
    body.velocity.x = 0_sub;
    step.report(EventKind::loadLanded, body.feet, {}, load.thing, abs(speed));
  }
}

void moveLoad(Step& step, Load& load) {
  Body& body = load.body;
  const Point start = body.feet;
  Motion motion{step, body, Motion::Of::load};
  if (takesTick(body, step.tick)) {
    const Body before = body;
    const Subpixels carry = motion.carry().x;
    // A wall does not take a throw's speed away, so a load thrown up against one goes over it.
    motion.slide(body.velocity.x + carry);
    motion.fall();
    if (body.footing && (!before.footing || body.velocity.x != 0_sub)) {
      land(step, motion, load, before.velocity.y);
    } else if (body.footing) {
      if (carry != 0_sub && before.footing.on == Footing::On::fixture) {
        slipIntoHole(motion, body, carry);
      }
      bounceOffSprings(step, body, std::nullopt);
    }
  } else {
    motion.wait();
  }
  body.moved = body.feet - start;
  if (body.footing) {
    load.lastRest = body.feet;
  }
  load.asleep = canSleep(step, body);
}

}  // namespace

void moveLoads(Step& step) {
  std::vector<Load>& loads = step.world.loads;
  step.crates.rebuild(step.world);
  std::array<std::uint16_t, kMaxLoads> order;
  std::size_t awake = 0;
  for (std::size_t index = 0; index < loads.size(); ++index) {
    if (loads[index].place == Load::Place::loose && !loads[index].asleep) {
      loads[index].body.moved = {};
      order[awake++] = static_cast<std::uint16_t>(index);
    }
  }
  if (awake == 0) {
    return;
  }
  const std::span moving{order.data(), awake};
  std::ranges::sort(
      moving, {}, [&](std::uint16_t index) { return std::pair{-loads[index].body.feet.y, index}; });
  for (const std::uint16_t index : moving) {
    moveLoad(step, loads[index]);
  }
  step.crates.rebuild(step.world);
}

void wakeLoads(World& world) {
  for (Load& load : world.loads) {
    load.asleep = false;
  }
}

void pickUp(Step& step, SelfId by, LoadId id) {
  Load& load = step.world.load(id);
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
  step.crates.rebuild(step.world);
}

Point topOfStack(const Level& level, const World& world, Point spot) {
  const auto outline = [](Point feet) {
    return boxAround(feet - Point{0_sub, kTile / 2}, kTile / 2);
  };
  const Obstacles walls{level, world, {}, outline(spot)};
  for (Point feet = spot; !walls.block(outline(feet));) {
    Subpixels top = feet.y;
    for (const Load& load : world.loads) {
      if (isLooseCrate(load) && bearsWeight(load.body) &&
          overlap(boxOf(load.body), outline(feet))) {
        top = std::min(top, boxOf(load.body).top);
      }
    }
    if (top == feet.y) {
      return feet;
    }
    feet.y = top;
  }
  return spot;
}

}  // namespace yesterself
