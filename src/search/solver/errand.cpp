#include "search/solver/errand.hpp"

#include <algorithm>
#include <cstdlib>

#include "sim/surface.hpp"
#include "sim/tuning.hpp"

namespace yesterself::solving {
namespace {

constexpr Subpixels kNearEnough = 2_px;
constexpr Ticks kPatience{10};
constexpr Ticks kLongestLeg = 10_seconds;

/// The way to press so as to come to rest at `x`, or 0.
int steerTo(const Body& body, Subpixels x) {
  const Subpixels offset = x - body.feet.x;
  const int speed = std::max(body.velocity.x.count * sign(offset), 0);
  const Subpixels skid{speed * speed / (2 * kTuning.braking.count)};
  return abs(offset) <= std::max(skid, kNearEnough) ? 0 : sign(offset);
}

Subpixels aimOf(const Leg& leg, const World& world, const Self& self) {
  if (!leg.onto) {
    return leg.aim;
  }
  const std::optional<Surface> surface = surfaceOf(world, leg.onto);
  return surface ? surface->left + leg.aim : self.body.feet.x;
}

std::optional<KeySet> climbKeys(const Leg& leg, const Self& self) {
  const Subpixels below = self.body.feet.y - floorOf(*leg.to).y;
  if (leg.to->y < leg.from.y) {
    return below > 0_sub ? std::optional{KeySet{Key::up}} : std::nullopt;
  }
  return below + kTuning.climbSpeed <= 0_sub ? std::optional{KeySet{Key::down}} : std::nullopt;
}

bool endedWell(const Leg& leg, const Self& self) {
  const Tile place = placeOf(self.body);
  // What moves, and what throws a self up, leaves it somewhere else than was planned.
  const int slack = leg.onto || !isSupported(self) ? 2 : 0;
  return !leg.to ||
         (std::abs(place.x - leg.to->x) <= 1 + slack && std::abs(place.y - leg.to->y) <= slack);
}

}  // namespace

void Errand::abandon() {
  legs_.clear();
  next_ = 0;
}

Input Errand::next(const World& world, const Self& self, KeySet held) {
  while (!done()) {
    const Leg& leg = legs_[next_];
    if (const std::optional<KeySet> keys = keysFor(leg, world, self, held)) {
      const bool still = progress_.taken > 0_ticks && self.body.moved == Point{};
      progress_.stuck = still ? progress_.stuck + 1_ticks : 0_ticks;
      progress_.lastFall = self.body.velocity.y;
      ++progress_.taken;
      return {.held = *keys, .click = leg.click};
    }
    progress_ = {};
    if (++next_ == legs_.size() || !endedWell(leg, self)) {
      abandon();
    }
  }
  return {};
}

std::optional<KeySet> Errand::keysFor(const Leg& leg, const World& world, const Self& self,
                                      KeySet held) {
  if (leg.kind == Leg::Kind::press) {
    return progress_.taken < leg.time ? std::optional{leg.keys} : std::nullopt;
  }
  if (progress_.stuck > kPatience || progress_.taken > kLongestLeg) {
    return std::nullopt;
  }
  if (leg.kind == Leg::Kind::walk) {
    return walk(leg, self);
  }
  if (leg.kind == Leg::Kind::climb) {
    return climbKeys(leg, self);
  }
  if (!progress_.tookOff) {
    if (const std::optional<KeySet> keys = runUp(leg, self, held)) {
      return keys;
    }
    progress_.tookOff = progress_.taken;
  }
  return fly(leg, world, self);
}

std::optional<KeySet> Errand::walk(const Leg& leg, const Self& self) const {
  const Body& body = self.body;
  if (!isSupported(self) && (body.velocity.y < 0_sub || placeOf(body).y != leg.from.y)) {
    return std::nullopt;
  }
  const int way = steerTo(body, leg.aim);
  const bool runsOn = next_ + 1 < legs_.size() && legs_[next_ + 1].way != 0;
  // On a belt a self is never at rest.
  const bool settled = runsOn || body.velocity.x == 0_sub || body.footing.on != Footing::On::tile;
  return way == 0 && settled ? std::nullopt : std::optional{keyTowards(way)};
}

std::optional<KeySet> Errand::runUp(const Leg& leg, const Self& self, KeySet held) const {
  const Body& body = self.body;
  if (leg.kind == Leg::Kind::soar || !isSupported(self)) {
    return std::nullopt;
  }
  if (leg.way != 0) {
    return keyTowards(leg.way);
  }
  const int way = steerTo(body, tileMiddle(leg.from.x));
  const bool firm = body.footing.on == Footing::On::tile;
  if (firm && (way != 0 || body.velocity.x != 0_sub) && progress_.taken < kPatience * 2) {
    return keyTowards(way);
  }
  return held.has(Key::jump) ? std::optional{KeySet{}} : std::nullopt;
}

std::optional<KeySet> Errand::fly(const Leg& leg, const World& world, const Self& self) const {
  const Body& body = self.body;
  const Ticks flown = progress_.taken - *progress_.tookOff;
  const bool launched = progress_.lastFall >= 0_sub && body.velocity.y < 0_sub && !self.jumping;
  if (flown > 0_ticks && (isSupported(self) || launched)) {
    return std::nullopt;
  }
  const bool leaps = leg.kind == Leg::Kind::leap;
  const bool early = flown < leg.time;
  if (leaps && early) {
    return keyTowards(leg.way);
  }
  KeySet keys = keyTowards(steerTo(body, early ? tileMiddle(leg.from.x) : aimOf(leg, world, self)));
  const bool jumpsNow = leaps ? flown == leg.time : leg.kind == Leg::Kind::jump && flown == 0_ticks;
  if (jumpsNow || self.jumping) {
    keys.add(Key::jump);
  } else if (leg.kind == Leg::Kind::dropThrough && flown == 0_ticks) {
    keys = keys.with({Key::jump, Key::down});
  } else if (leg.grabs && tileIndex(body.feet.x) == leg.to->x && placeOf(body).y >= leg.to->y) {
    keys.add(Key::up);
  }
  return keys;
}

}  // namespace yesterself::solving
