#include "sim/load_motion.hpp"

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

#include "sim/motion.hpp"
#include "sim/pads.hpp"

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
  const auto mayChange = [&](int column) {
    // A door that shuts under it would take its weight.
    const bool overDoor = (step.level.cell(column, tileIndex(body.feet.y)) & kBarrierCell) != 0;
    return (step.level.map().contains({column, 0}) && step.level.platformsPass(column)) ||
           (overDoor && sleepIsUnseen(step.level.rules()));
  };
  return !mayChange(columns.first) && !mayChange(columns.last);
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
  treadOnPads(step, body, std::nullopt);
  if (body.velocity.y == 0_sub) {
    body.velocity.x = 0_sub;
    step.report(EventKind::loadLanded, body.feet, {}, load.thing, abs(speed));
  }
}

/// One load's way through a tick.
struct Passage {
  Load* load = nullptr;
  Point start;
  Subpixels fallSpeed;  ///< At the start,
  Footing footing;      ///< and what it stood on then.
  Subpixels carry;      ///< How far that takes it sideways.
};

void goSideways(Step& step, Motion& motion, const Passage& passage) {
  Body& body = passage.load->body;
  if (takesTick(body, step.tick)) {
    // A wall does not take a throw's speed away, so a load thrown up against one goes over it.
    motion.slide(body.velocity.x + passage.carry);
  } else {
    motion.waitSideways();
  }
}

void goUpright(Step& step, Motion& motion, const Body& body) {
  if (takesTick(body, step.tick)) {
    motion.fall();
  } else {
    motion.waitUpright();
  }
}

void arrive(Step& step, Motion& motion, const Passage& passage) {
  Load& load = *passage.load;
  Body& body = load.body;
  if (body.footing && takesTick(body, step.tick)) {
    if (!passage.footing || body.velocity.x != 0_sub) {
      land(step, motion, load, passage.fallSpeed);
    } else {
      if (passage.carry != 0_sub && passage.footing.on == Footing::On::fixture) {
        slipIntoHole(motion, body, passage.carry);
      }
      treadOnPads(step, body, std::nullopt);
    }
  }
  body.moved = body.feet - passage.start;
  if (body.footing) {
    load.lastRest = body.feet;
  }
  load.asleep = canSleep(step, body);
}

/// Each goes the whole of its way, through any other, before the next starts.
void moveOneByOne(Step& step, std::span<Passage> passages) {
  for (Passage& passage : passages) {
    Body& body = passage.load->body;
    Motion motion{step, body, Motion::Of::load};
    passage.carry = motion.carry().x;
    goSideways(step, motion, passage);
    goUpright(step, motion, body);
    arrive(step, motion, passage);
    step.loads.allowFor({0_sub, body.moved.y});
  }
}

/// Of loads at one height the leader goes first, so that a queue moves as one.
void slideRow(Step& step, std::span<Passage> row) {
  for (Passage& passage : row) {
    passage.carry = Motion{step, passage.load->body, Motion::Of::load}.carry().x;
  }
  const Subpixels width = tileEdge(step.level.map().width());
  std::ranges::sort(row, {}, [width](const Passage& passage) {
    const int way = sign(passage.load->body.velocity.x + passage.carry);
    const Subpixels toEdge = way > 0 ? width - passage.start.x : passage.start.x;
    return std::pair{way == 0 ? 0_sub : toEdge, passage.load};
  });
  for (const Passage& passage : row) {
    Body& body = passage.load->body;
    Motion motion{step, body, Motion::Of::load};
    goSideways(step, motion, passage);
    body.moved.x = body.feet.x - passage.start.x;
    step.loads.allowFor(body.moved);
  }
}

/// Visits the other loads in line with the way that a load has gone up or down, and says of each
/// whether it began the tick below that load.
void forEachInLine(const Step& step, const Passage& passage, auto visit) {
  const Body& body = passage.load->body;
  const Box way = joined(boxOf(body), shifted(boxOf(body), {0_sub, passage.start.y - body.feet.y}));
  step.loads.forEachNear(step.world, way, [&](std::uint16_t, const Load& other) {
    if (&other != passage.load && overlapSideways(boxOf(other.body), way)) {
      visit(other.body, other.body.feet.y - other.body.moved.y > passage.start.y);
    }
  });
}

/// Keeps it above a load that is no floor, being in the air.
void stayAboveOthers(const Step& step, const Motion& motion, const Passage& passage) {
  Body& body = passage.load->body;
  Subpixels floor = body.feet.y;
  Subpixels speed = body.velocity.y;
  forEachInLine(step, passage, [&](const Body& other, bool below) {
    if (below && boxOf(other).top < body.feet.y) {
      floor = std::min(floor, boxOf(other).top);
      speed = std::min(speed, other.pace == Pace::frozen ? 0_sub : other.velocity.y);
    }
  });
  const bool held = body.pace == Pace::frozen || (body.footing && body.feet.y <= passage.start.y);
  if (floor != body.feet.y && !held) {
    body.feet.y = std::min(motion.headroom(floor), std::max(floor, passage.start.y));
    body.velocity.y = speed;
    body.footing = {};
  }
}

/// Takes it back down from inside a load that did not give way. That is never further than it came.
void stayBelowOthers(const Step& step, const Passage& passage) {
  Body& body = passage.load->body;
  Subpixels feet = body.feet.y;
  forEachInLine(step, passage, [&](const Body& other, bool below) {
    feet = below ? feet : std::max(feet, other.feet.y + body.height);
  });
  if (feet != body.feet.y) {
    body.feet.y = feet;
    body.moved.y = feet - passage.start.y;
    body.velocity.y = std::max(body.velocity.y, 0_sub);
    body.footing = {};
  }
}

/// All go sideways, and then all go up or down, so that each meets the others along one line.
void moveTogether(Step& step, std::span<Passage> passages) {
  for (auto row = passages.begin(); row != passages.end();) {
    const auto end = std::find_if(
        row, passages.end(), [&](const Passage& next) { return next.start.y != row->start.y; });
    slideRow(step, {row, end});
    row = end;
  }
  bool anyRose = false;
  for (const Passage& passage : passages) {
    Body& body = passage.load->body;
    Motion motion{step, body, Motion::Of::load};
    goUpright(step, motion, body);
    stayAboveOthers(step, motion, passage);
    body.moved.y = body.feet.y - passage.start.y;
    step.loads.allowFor(body.moved);
    anyRose = anyRose || body.moved.y < 0_sub;
  }
  for (auto passage = passages.rbegin(); anyRose && passage != passages.rend(); ++passage) {
    if (passage->load->body.moved.y < 0_sub) {
      stayBelowOthers(step, *passage);
    }
  }
  for (const Passage& passage : passages) {
    Motion motion{step, passage.load->body, Motion::Of::load};
    arrive(step, motion, passage);
  }
}

}  // namespace

void moveLoads(Step& step) {
  std::vector<Passage> passages;
  for (Load& load : step.world.loads) {
    if (load.place == Load::Place::loose && !load.asleep) {
      load.body.moved = {};
      passages.reserve(step.world.loads.size());
      passages.push_back({&load, load.body.feet, load.body.velocity.y, load.body.footing});
    }
  }
  step.loads.rebuild(step.world);
  if (passages.empty()) {
    return;
  }
  std::ranges::sort(passages, {}, [](const Passage& passage) {
    return std::pair{-passage.start.y, passage.load};
  });
  if (loadsAreSolid(step.level.rules())) {
    moveTogether(step, passages);
  } else {
    moveOneByOne(step, passages);
  }
  step.loads.rebuild(step.world);
}

}  // namespace yesterself
