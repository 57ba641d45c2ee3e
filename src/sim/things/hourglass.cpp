#include "sim/things/hourglass.hpp"

#include "sim/failures.hpp"
#include "sim/load_room.hpp"
#include "sim/loads.hpp"
#include "sim/motion.hpp"
#include "sim/selves.hpp"
#include "sim/step.hpp"
#include "sim/step_context.hpp"

namespace yesterself {

namespace {

using Burden = Imprint::Burden;

std::optional<Burden> burdenOf(const World& world, const std::optional<Burden>& before) {
  if (const std::optional<LoadId> held = world.live().carrying) {
    return Burden{*held, world.load(*held).kind, Burden::Stage::held, world.load(*held).lastRest};
  }
  if (!before || before->stage == Burden::Stage::landed ||
      world.load(before->id).place != Load::Place::loose) {
    return std::nullopt;
  }
  const Body& body = world.load(before->id).body;
  return Burden{before->id, before->kind,
                bearsWeight(body) ? Burden::Stage::landed : Burden::Stage::flying, body.feet};
}

Imprint imprintAt(const Level& level, const World& world, SelfId id, Ticks place) {
  const Self start = selfInPod(level);
  return world.memories[indexOf(id)].path.at(place,
                                             {.feet = start.body.feet, .facing = start.facing});
}

/// Whether the load of one imprint is still that of the one before it in the self's own loop.
bool keepsLoad(const Imprint& later, const Imprint& earlier) {
  return later.burden && earlier.burden && later.burden->id == earlier.burden->id &&
         later.burden->stage >= earlier.burden->stage;
}

Point placeOfBurden(const Imprint& imprint) {
  return imprint.burden->stage == Burden::Stage::held ? imprint.feet : imprint.burden->feet;
}

void takeStance(Self& self, const Imprint& imprint) {
  self.body.feet = imprint.feet;
  self.body.velocity = imprint.velocity;
  self.facing = imprint.facing;
  self.climbing = imprint.climbing;
}

/// Strands the self if something has shut on the way that it, or its load, has just gone.
void checkWay(Step& step, SelfId id, const Body& body, std::optional<SelfId> walker) {
  const Box box = boxOf(body);
  const Obstacles walls{step.level, step.world, walker, shifted(box, Point{} - body.moved)};
  for (const int row : {rowsOf(box).first, rowsOf(box).last}) {
    for (const int column : {columnsOf(box).first, columnsOf(box).last}) {
      if (const Footing wall = walls.at(column, row)) {
        strand(step, id, FailureCause::barred, thingOf(step.world, wall));
        return;
      }
    }
  }
}

/// Any load of the right kind will do.
std::optional<LoadId> loadNear(const World& world, LoadKind kind, Point feet) {
  std::optional<LoadId> nearest;
  for (std::size_t index = 0; index < world.loads.size(); ++index) {
    const Load& load = world.loads[index];
    if (load.place == Load::Place::loose && load.kind == kind &&
        covers(boxAround(feet, kTuning.summoningReach), load.body.feet) &&
        (!nearest || squaredLength(load.body.feet - feet) <
                         squaredLength(world.load(*nearest).body.feet - feet))) {
      nearest = static_cast<LoadId>(index);
    }
  }
  return nearest;
}

void putBack(Step& step, SelfId id, Point found) {
  Self& self = step.world.self(id);
  Load& load = step.world.load(*self.carrying);
  if (const auto spot = nearestRoom(step.level, step.world, found, self.facing)) {
    release(step, id, *spot);
    step.report(EventKind::dropped, centreOf(load.body), id, load.thing);
  } else {
    load.place = Load::Place::gone;
    self.carrying.reset();
  }
}

void retraceLoad(Step& step, SelfId id, const Imprint& from, const Imprint& to) {
  Self& self = step.world.self(id);
  if (self.carrying && !keepsLoad(from, to)) {
    putBack(step, id, from.burden->feet);
  }
  if (!to.burden) {
    return;
  }
  const Point place = placeOfBurden(to);
  const bool summons = !self.carrying;
  if (summons) {
    const std::optional<LoadId> load = loadNear(step.world, to.burden->kind, place);
    if (!load) {
      strand(step, id, FailureCause::nothingToTake, {}, {.expected = seenAs(to.burden->kind)});
      return;
    }
    pickUp(step, id, *load);
  }
  Load& load = step.world.load(*self.carrying);
  const bool held = to.burden->stage == Burden::Stage::held;
  load.place = held ? Load::Place::carried : Load::Place::flying;
  load.body.moved = summons ? Point{} : place - load.body.feet;
  load.body.feet = place;
  if (!held) {
    checkWay(step, id, load.body, std::nullopt);
  }
}

}  // namespace

void Hourglass::start(const Level&, World& world, ThingId id) const { world.thing(id).on = on; }

void Hourglass::recast(const Level& level, World& world, ThingId id, const World& atWarp) const {
  world.memories.resize(world.selves.size());
  for (std::size_t index = 0; index < atWarp.selves.size(); ++index) {
    const auto past = static_cast<SelfId>(index);
    const Self& was = atWarp.self(past);
    Self& self = world.self(past);
    const bool turnedNow =
        past == atWarp.liveId() && was.presence == Presence::home && atWarp.thing(id).on;
    if (self.presence != Presence::out ||
        (!turnedNow && was.playback.manner != Manner::backwards)) {
      world.memories[index].path = {};
      continue;
    }
    // The last of its ticks was the warp.
    const Ticks length = turnedNow ? was.clock - 1_ticks : was.playback.origin;
    self.playback = {.manner = Manner::backwards, .origin = length};
    takeStance(self, imprintAt(level, world, past, length));
  }
}

void Hourglass::use(Step& step, ThingId id, SelfId by) const {
  // It speaks for the loop that is being recorded, so a past self's hand goes through it.
  if (by == step.world.liveId()) {
    step.set(id, !step.world.thing(id).on);
    step.report(EventKind::hourglassTurned, id, by);
  }
}

void Hourglass::act(Step& step) {
  World& world = step.world;
  const Self& live = world.live();
  if (live.presence != Presence::out || !takesTick(live.body, step.tick)) {
    return;
  }
  world.memories.resize(world.selves.size());
  Journal<Imprint>& path = world.memories.back().path;
  path.write(live.clock, {live.body.feet, live.body.velocity, live.facing, live.climbing,
                          step.workedByLive, burdenOf(world, path.at(live.clock).burden)});
}

Readings Hourglass::read(const Level&, const World& world, ThingId id) const {
  return {{"on", world.thing(id).on}};
}

void retrace(Step& step, SelfId id) {
  Self& self = step.world.self(id);
  const Ticks place = placeOnTape(self);
  ++self.clock;
  if (place <= 0_ticks) {
    self.presence = Presence::home;
    step.report(EventKind::warped, centreOf(self.body), id);
    return;
  }
  const Imprint from = imprintAt(step.level, step.world, id, place);
  const Imprint to = imprintAt(step.level, step.world, id, place - 1_ticks);
  if (from.worked) {
    work(step, id, *from.worked);
  }
  self.body.moved = to.feet - self.body.feet;
  takeStance(self, to);
  checkWay(step, id, self.body, id);
  self.body.footing = Motion{step, id}.footingNow();
  retraceLoad(step, id, from, to);
}

std::vector<Summons> summonsAhead(const World& world, SelfId id) {
  const Self& self = world.self(id);
  std::vector<Summons> all;
  if (self.playback.manner != Manner::backwards || self.presence != Presence::out) {
    return all;
  }
  const Ticks place = placeOnTape(self);
  const auto* page = world.memories[indexOf(id)].path.pageAt(place);
  if (page != nullptr && page->note.burden && !self.carrying) {
    all.push_back({page->note.burden->kind, placeOfBurden(page->note), 0_ticks});
  }
  for (; page != nullptr && page->earlier; page = page->earlier.get()) {
    const Imprint& next = page->earlier->note;
    if (next.burden && !keepsLoad(page->note, next)) {
      all.push_back({next.burden->kind, placeOfBurden(next), place - page->clock + 1_ticks});
    }
  }
  return all;
}

}  // namespace yesterself
