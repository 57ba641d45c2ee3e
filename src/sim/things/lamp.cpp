#include "sim/things/lamp.hpp"

#include <algorithm>
#include <tuple>

#include "sim/failures.hpp"
#include "sim/obstacles.hpp"
#include "sim/step_context.hpp"

namespace yesterself {

namespace {

/// Keeps the nearest of all that would stop one self's look.
class LineOfSight {
 public:
  LineOfSight(const Level& level, const World& world, SelfId id)
      : level_(level),
        world_(world),
        eye_(centreOf(world.self(id).body)),
        way_(sign(world.self(id).facing)) {
    // Without a self, gates are no obstacle.
    const Obstacles walls{level, world, {}, boxOf(world.self(id).body)};
    Tile tile{columnAt(eye_.x, world.self(id).facing), tileIndex(eye_.y)};
    while (!walls.at(tile.x, tile.y)) {
      tile.x += way_;
    }
    distance_ = (tileMiddle(tile.x) - eye_.x) * way_ - kTile / 2;
    const std::optional<ThingId> thing = thingOf(world, walls.at(tile.x, tile.y));
    if (thing && level.formOf(*thing) == Form::barrier && isLit(level, world, centreOf(tile))) {
      seen_ = Seen::door;
      thing_ = thing;
    }
  }

  /// In the dark only a crate is in the way, and it hides what is behind it.
  void offer(const Body& body, Seen kind, std::optional<ThingId> thing = {}) {
    const Subpixels ahead = (body.feet.x - eye_.x) * way_;
    const Subpixels distance = ahead - body.halfWidth;
    if (ahead <= 0_sub || distance > distance_ || eye_.y < boxOf(body).top ||
        eye_.y >= body.feet.y) {
      return;
    }
    const Seen seen = isLit(level_, world_, centreOf(body)) ? kind : Seen::nothing;
    if ((seen != Seen::nothing || kind == Seen::crate) &&
        std::tie(distance, seen) < std::tie(distance_, seen_)) {
      distance_ = distance;
      seen_ = seen;
      thing_ = seen == Seen::nothing ? std::nullopt : thing;
    }
  }

  Gaze gaze() const {
    return {seen_, eye_ + Point{std::max(distance_, 0_sub) * way_, 0_sub}, thing_};
  }

 private:
  const Level& level_;
  const World& world_;
  Point eye_;
  int way_;
  Subpixels distance_;
  Seen seen_ = Seen::nothing;
  std::optional<ThingId> thing_;
};

/// A self is vague about when it saw a thing, so that a stand-in need not keep time exactly.
bool seemsFamiliar(const Journal<Glimpse>& sights, Ticks place, Glimpse now) {
  for (const auto* page = sights.pageAt(place + kTuning.sightLeeway); page != nullptr;
       page = page->earlier.get()) {
    if (page->note == now) {
      return true;
    }
    if (page->clock <= place - kTuning.sightLeeway) {
      return false;
    }
  }
  // A self that has no memory of looking has nothing to notice.
  return sights.digest() == 0;
}

}  // namespace

void Lamp::act(Step& step) {
  World& world = step.world;
  world.memories.resize(world.selves.size());
  step.forEachSelfOut([&](SelfId id, const Self& self) {
    // At the start of a lap it has not yet taken a tick, and so has seen nothing to compare.
    if (!canSee(world, id) || !takesTick(self.body, step.tick) || placeOnTape(self) == 0_ticks) {
      return;
    }
    const Gaze gaze = gazeOf(step.level, world, id);
    Journal<Glimpse>& sights = world.memories[indexOf(id)].sights;
    if (id == world.liveId()) {
      sights.write(self.clock, {gaze.seen, self.facing});
    } else if (!seemsFamiliar(sights, placeOnTape(self), {gaze.seen, self.facing})) {
      strand(step, id, FailureCause::noticed, gaze.thing, {sightExpected(world, id), gaze.seen});
    }
  });
}

bool isLit(const Level& level, const World& world, Point point) {
  return std::ranges::any_of(level.all<Lamp>(), [&](ThingId id) {
    return world.thing(id).on && covers(level.area(id), point);
  });
}

bool canSee(const World& world, SelfId id) {
  const Self& self = world.self(id);
  return self.presence == Presence::out && self.body.pace != Pace::frozen &&
         self.playback.manner != Manner::backwards;
}

Gaze gazeOf(const Level& level, const World& world, SelfId id) {
  LineOfSight line{level, world, id};
  for (const Self& other : world.selves) {
    if (other.presence == Presence::out) {
      line.offer(other.body, Seen::self);
    }
  }
  for (const Load& load : world.loads) {
    if (load.place == Load::Place::loose) {
      line.offer(load.body, seenAs(load.kind), load.thing);
    }
  }
  for (const CrawlerState& crawler : world.crawlers) {
    if (!crawler.defeated) {
      line.offer(crawler.body, Seen::crawler, crawler.thing);
    }
  }
  return line.gaze();
}

Seen sightExpected(const World& world, SelfId id) {
  if (indexOf(id) >= world.memories.size()) {
    return Seen::nothing;
  }
  return world.memories[indexOf(id)].sights.at(std::max(placeOnTape(world.self(id)), 1_ticks)).seen;
}

}  // namespace yesterself
