#include "timeline/influence.hpp"

#include "sim/obstacles.hpp"
#include "sim/thing_state.hpp"

namespace yesterself {
namespace {

const Event* eventOfSelf(const Take& take, SelfId id, EventKind kind) {
  for (const Event& event : take.events) {
    if (event.kind == kind && event.self == id) {
      return &event;
    }
  }
  return nullptr;
}

std::optional<ThingId> launcherMet(const Take& take, SelfId id) {
  for (const EventKind kind : {EventKind::sprang, EventKind::crawlerDefeated}) {
    if (const Event* event = eventOfSelf(take, id, kind)) {
      return event->thing;
    }
  }
  return std::nullopt;
}

/// The square of how far a footing carried what stood on it, on the last tick.
std::int64_t carryOf(const Level& level, const World& world, Footing footing) {
  const ThingId fixture{footing.index};
  switch (footing.on) {
    case Footing::On::platform:
      return squaredLength(world.platforms[footing.index].moved);
    case Footing::On::crate:
      return squaredLength(world.loads[footing.index].body.moved);
    case Footing::On::head:
      return squaredLength(world.selves[footing.index].body.moved);
    case Footing::On::fixture:
      return squaredLength({carryOf(level, world, fixture), 0_sub});
    case Footing::On::nothing:
    case Footing::On::tile:
      break;
  }
  return 0;
}

/// What the self stands on, or else what it has just left.
Footing supportOf(const Take& take, SelfId id) {
  const Footing footing = take.world.self(id).body.footing;
  return footing ? footing : take.before.body.footing;
}

bool isTerrain(Footing footing) { return !footing || footing.on == Footing::On::tile; }

/// `footing` is one of `owner`'s, which is either loop.
Influence influenceOfFooting(InfluenceKind kind, const Take& now, SelfId id, const Take& owner,
                             Footing footing) {
  Influence influence = influenceOf(kind, now, id, thingOf(owner.world, footing));
  if (footing.on == Footing::On::head) {
    influence.other = static_cast<SelfId>(footing.index);
  }
  return influence;
}

/// Why a self that was on its path has just left it, if nothing stopped, launched or carried it.
std::optional<Influence> partedBy(const Level& level, const Take& now, const Take& former,
                                  SelfId id) {
  if (const auto barrier = barrierMet(level, former, id);
      barrier && barrier != barrierMet(level, now, id)) {
    return influenceOf(InfluenceKind::letThrough, now, id, barrier);
  }
  const Body& body = now.world.self(id).body;
  const Body& formerBody = former.world.self(id).body;
  if (body.footing && body.footing != formerBody.footing &&
      (!formerBody.footing || body.feet.y < formerBody.feet.y)) {
    return influenceOfFooting(InfluenceKind::caught, now, id, now, body.footing);
  }
  if (const auto launcher = launcherMet(former, id); launcher && !launcherMet(now, id)) {
    return influenceOf(InfluenceKind::notLaunched, now, id, launcher);
  }
  const Footing support = supportOf(former, id);
  if (support == supportOf(now, id) && body.footing && !isTerrain(support)) {
    const std::int64_t carry = carryOf(level, now.world, support);
    const bool moves = carry > 0 && carry >= carryOf(level, former.world, support);
    return influenceOfFooting(moves ? InfluenceKind::moved : InfluenceKind::notMoved, now, id, now,
                              support);
  }
  if (support && support != body.footing && (formerBody.footing || !isTerrain(support))) {
    return influenceOfFooting(InfluenceKind::lostFooting, now, id, former, support);
  }
  if (now.world.blasted != former.world.blasted) {
    const bool shorter = squaredLength(body.moved) < squaredLength(formerBody.moved);
    return influenceOf(shorter ? InfluenceKind::stopped : InfluenceKind::letThrough, now, id, {});
  }
  return std::nullopt;
}

}  // namespace

Influence influenceOf(InfluenceKind kind, const Take& take, SelfId id,
                      std::optional<ThingId> thing) {
  return {kind, take.world.tick - 1_ticks, take.world.self(id).body.feet, thing};
}

std::optional<ThingId> barrierMet(const Level& level, const Take& take, SelfId id) {
  if (const auto barrier = take.world.self(id).stoppedBy) {
    return barrier;
  }
  // Rising into one either bumps the head or slides the self round its corner.
  const Body& body = take.world.self(id).body;
  const bool bumped = eventOfSelf(take, id, EventKind::bumped) != nullptr;
  const bool slid = body.velocity.y < 0_sub && body.moved.x != body.velocity.x;
  if (!bumped && !slid) {
    return std::nullopt;
  }
  const Obstacles walls{level, take.world, id};
  for (const ThingId barrier : level.all(Form::barrier)) {
    const Box& area = level.area(barrier);
    if (walls.isShut(barrier) && area.bottom <= boxOf(take.before.body).top &&
        overlap(area, grown(boxOf(body), 1_sub))) {
      return barrier;
    }
  }
  return std::nullopt;
}

std::optional<Influence> movedDifferently(const Level& level, const Take& now, const Take& former,
                                          SelfId id) {
  if (const auto barrier = barrierMet(level, now, id);
      barrier && barrier != barrierMet(level, former, id)) {
    return influenceOf(InfluenceKind::stopped, now, id, barrier);
  }
  if (const auto launcher = launcherMet(now, id); launcher && launcher != launcherMet(former, id)) {
    return influenceOf(InfluenceKind::launched, now, id, launcher);
  }
  const Footing footing = now.world.self(id).body.footing;
  if (footing != supportOf(former, id) && carryOf(level, now.world, footing) > 0) {
    return influenceOfFooting(InfluenceKind::moved, now, id, now, footing);
  }
  const bool wasOnPath = now.before.body.feet == former.before.body.feet &&
                         now.before.body.velocity == former.before.body.velocity;
  return wasOnPath ? partedBy(level, now, former, id) : std::nullopt;
}

Influence heldBack(const Take& now, SelfId id) {
  const Self& self = now.before;
  if (self.body.pace != Pace::frozen && self.playback.pedal) {
    return influenceOf(InfluenceKind::sustained, now, id, self.playback.pedal);
  }
  const bool frozen = self.body.pace == Pace::frozen;
  return influenceOf(frozen ? InfluenceKind::frozen : InfluenceKind::slowed, now, id, self.heldBy);
}

Influence letGo(const Take& now, const Take& former, SelfId id) {
  const Self& self = former.before;
  return self.playback.pedal && !self.heldBy
             ? influenceOf(InfluenceKind::notSustained, now, id, self.playback.pedal)
             : influenceOf(InfluenceKind::notHeld, now, id, self.heldBy);
}

std::optional<Influence> loadedDifferently(const Take& now, const Take& former, SelfId id) {
  const auto load = now.world.self(id).carrying;
  const auto formerLoad = former.world.self(id).carrying;
  if (now.before.carrying || former.before.carrying || load == formerLoad ||
      now.before.body.feet != former.before.body.feet) {
    return std::nullopt;
  }
  if (!load) {
    return influenceOf(InfluenceKind::missedLoad, now, id, former.world.load(*formerLoad).thing);
  }
  if (formerLoad && former.world.load(*formerLoad).kind == now.world.load(*load).kind) {
    return std::nullopt;
  }
  return influenceOf(InfluenceKind::tookOtherLoad, now, id, now.world.load(*load).thing);
}

}  // namespace yesterself
