#include "sim/selves.hpp"

#include <algorithm>

#include "sim/failures.hpp"
#include "sim/legs.hpp"
#include "sim/load_room.hpp"
#include "sim/loads.hpp"
#include "sim/motion.hpp"
#include "sim/pads.hpp"
#include "sim/reach.hpp"

namespace yesterself {
namespace {

void warp(Step& step, SelfId id) {
  World& world = step.world;
  Self& self = world.self(id);
  if (!inPod(step.level, world, id)) {
    strand(step, id, FailureCause::outsidePod);
    return;
  }
  bool diverted = false;
  step.level.forEach([&](const DivertsWarps auto& thing, ThingId by) {
    diverted = diverted || thing.divertWarp(step, by, id);
  });
  if (diverted) {
    return;
  }
  Load* load = self.carrying ? &world.load(*self.carrying) : nullptr;
  if (self.took && (load == nullptr || load->kind != self.took->kind)) {
    strand(step, id, FailureCause::noKeepsake, self.took->original);
    return;
  }
  self.presence = Presence::home;
  step.report(EventKind::warped, centreOf(self.body), id);
  if (load == nullptr) {
    return;
  }
  // A timeless crate is in every loop already.
  const auto* crate = std::get_if<Crate>(&step.level.thing(load->thing).kind);
  if ((crate != nullptr && crate->timeless) || !step.level.blueprint().keepsakes) {
    if (const auto spot = nearestRoom(step.level, world, floorOf(step.level.pod()), self.facing)) {
      release(step, id, *spot);
    } else {
      load->place = Load::Place::gone;
    }
    return;
  }
  load->place = Load::Place::gone;
  if (id == world.liveId()) {
    self.took = Keepsake{load->kind, load->thing};
  }
}

bool use(Step& step, SelfId id) {
  if (const std::optional<ThingId> thing = switchInReach(step.level, step.world, id)) {
    work(step, id, *thing);
    return true;
  }
  const std::optional<LoadId> load = loadInReach(step.level, step.world, id);
  if (load) {
    pickUp(step, id, *load);
  }
  return load.has_value();
}

bool drop(Step& step, SelfId id, bool thrown) {
  const Self& self = step.world.self(id);
  if (!self.carrying || !self.body.footing) {
    return false;
  }
  const Load& load = step.world.load(*self.carrying);
  const std::optional<Point> spot = (thrown ? throwSpot : dropSpot)(step.level, step.world, id);
  if (!spot) {
    return false;
  }
  release(step, id, *spot,
          thrown ? Point{kTuning.throwSpeed * sign(self.facing), -kTuning.throwRise} : Point{});
  step.report(thrown ? EventKind::threw : EventKind::dropped, centreOf(load.body), id, load.thing);
  return true;
}

void clickThings(Step& step, SelfId by, Click click) {
  // Far enough outside any map to hit nothing, and near enough not to overflow.
  constexpr Pixels kFar{2 * kMaxMapSide * kPixelsPerTile};
  const Point at{toSubpixels(std::clamp(click.x, -kFar, kFar)),
                 toSubpixels(std::clamp(click.y, -kFar, kFar))};
  step.report(EventKind::clicked, at, by);
  step.level.forEach(
      [&](const Clickable auto& thing, ThingId id) { thing.click(step, id, by, at); });
}

void useHands(Step& step, SelfId id, const Input& input) {
  const bool uses = input.pressed.has(Key::use);
  if (uses || input.pressed.has(Key::drop)) {
    const bool done = uses ? use(step, id) : drop(step, id, input.held.has(Key::up));
    if (!done) {
      step.report(EventKind::missed, centreOf(step.world.self(id).body), id);
    }
  }
  if (input.click) {
    clickThings(step, id, *input.click);
  }
}

bool touchesSpikes(const Level& level, const Body& body) {
  const Box box = boxOf(body);
  // Only the lower half of a tile of spikes kills.
  for (int row = tileIndex(box.top); tileMiddle(row) < box.bottom; ++row) {
    const TileSpan columns = columnsOf(grown(box, -kTuning.padInset));
    if (((level.cell(columns.first, row) | level.cell(columns.last, row)) & kSpikesCell) != 0) {
      return true;
    }
  }
  return false;
}

void touchSurroundings(Step& step, SelfId id, Self& self) {
  const Box box = boxOf(self.body);
  if (!step.world.coreHolder &&
      overlap(box, boxAround(centreOf(step.level.core()), kTuning.coreRadius))) {
    step.world.coreHolder = id;
    step.report(EventKind::tookCore, centreOf(step.level.core()), id);
  }
  if (step.level.has(kSpikesCell) && touchesSpikes(step.level, self.body)) {
    kill(step, id, FailureCause::spikes);
  }
  for (const CrawlerState& creature : step.world.crawlers) {
    if (self.presence == Presence::out && !creature.defeated &&
        overlap(box, boxOf(creature.body))) {
      step.level.visit(creature.thing, [&]<class K>(const K& thing) {
        if constexpr (Touched<K>) {
          thing.touch(step, creature.thing, id);
        }
      });
    }
  }
}

void playSelf(Step& step, SelfId id, Self& self, const Input& input) {
  const Point start = self.body.feet;
  const bool acts = takesTick(self.body, step.tick);
  self.body.moved = {};
  self.stoppedBy.reset();
  if (self.playback.manner == Manner::backwards) [[unlikely]] {
    if (acts) {
      retrace(step, id);
    }
    return;
  }
  if (acts && self.playback.pedal) [[unlikely]] {
    moveSelf(step, id, {.held = input.held});
    treadOnPads(step, self.body, id);
  } else if (acts) {
    ++self.clock;
    if (input.pressed.has(Key::warp)) {
      warp(step, id);
      return;
    }
    moveSelf(step, id, input);
    useHands(step, id, input);
    treadOnPads(step, self.body, id);
  } else if (!self.climbing) {
    Motion{step, id}.wait();
  }
  self.body.moved = self.body.feet - start;
  if (self.carrying) {
    Body& load = step.world.load(*self.carrying).body;
    load.feet = self.body.feet;
    load.moved = self.body.moved;
  }
  touchSurroundings(step, id, self);
}

}  // namespace

void work(Step& step, SelfId id, ThingId thing) {
  step.level.visit(thing, [&]<class K>(const K& used) {
    if constexpr (Usable<K>) {
      used.use(step, thing, id);
    }
  });
  if (id == step.world.liveId()) {
    step.workedByLive = thing;
  }
}

void playSelves(Step& step, std::span<const Input> inputs) {
  static constexpr Input kNoKeys;
  step.forEachSelfOut([&](SelfId id, Self& self) {
    playSelf(step, id, self, indexOf(id) < inputs.size() ? inputs[indexOf(id)] : kNoKeys);
  });
}

}  // namespace yesterself
