#include "search/move.hpp"

#include <algorithm>

#include "search/goal.hpp"
#include "search/situation.hpp"

namespace yesterself {
namespace {

constexpr Ticks kLongestMove = 4_seconds;
/// With no elder left to act, anything that is going to change does so within this.
constexpr Ticks kLongestIdleWait = 3_seconds;

KeySet sidewaysKey(int way) {
  if (way == 0) {
    return {};
  }
  return {way < 0 ? Key::left : Key::right};
}

/// Whether letting go now stops the body nearer to `x` than letting go a tick later.
bool shouldBrake(const Body& body, Subpixels x, int way) {
  const int speed = std::max(body.velocity.x.count * way, 0);
  const Subpixels skid{speed * speed / (2 * kTuning.braking.count)};
  return (x - body.feet.x) * way <= skid;
}

/// Thrown upwards by something other than its own jump, after falling or standing.
bool wasLaunched(Subpixels speedBefore, const Self& self) {
  return speedBefore >= 0_sub && self.body.velocity.y < 0_sub && !self.jumping;
}

}  // namespace

bool isStill(const Self& self) { return isSupported(self) && self.body.velocity.x == 0_sub; }

bool Pilot::perform(Stance& stance, const Move& move, std::vector<Input>* inputs) {
  inputs_ = inputs;
  switch (move.kind) {
    case Move::Kind::stride:
      return stride(stance, move.tiles);
    case Move::Kind::stop:
      return stop(stance);
    case Move::Kind::climb:
      return climb(stance, move.tiles);
    case Move::Kind::wait:
      return wait(stance);
    default:
      return fly(stance, move);
  }
}

/// One of the live self's own ticks, however many of the world's stasis makes that.
bool Pilot::tick(Stance& stance, KeySet keys) {
  World& world = stance.world;
  const Input input = inputAfter(stance.held, keys);
  const Ticks clock = world.live().clock;
  const Ticks deadline = world.tick + 60_seconds;
  while (world.live().clock == clock && !world.failure && world.tick < deadline) {
    deck_.advance(world, input);
    ++ticksTaken_;
  }
  stance.held = keys;
  if (inputs_ != nullptr) {
    inputs_->push_back(input);
  }
  const auto touched = [&](ThingId thing) {
    return overlap(boxOf(world.live().body), spaceToAvoid(level_, world, thing));
  };
  return !world.failure && world.live().clock != clock && std::ranges::none_of(avoiding_, touched);
}

bool Pilot::stride(Stance& stance, int way) {
  const Self& self = stance.world.live();
  // The next middle ahead, which is its own tile's if it is well short of that.
  const int column = tileIndex(self.body.feet.x + (kTile / 2 + 3_px) * way);
  const bool fromLadder = self.climbing;
  for (Ticks taken; taken < kLongestMove; ++taken) {
    const Subpixels before = self.body.feet.x;
    if (!tick(stance, sidewaysKey(way))) {
      return false;
    }
    if (!isSupported(self) || shouldBrake(self.body, tileMiddle(column), way)) {
      return true;
    }
    if (self.body.feet.x == before && self.body.velocity.x == 0_sub &&
        !(fromLadder && taken < 8_ticks)) {
      return false;
    }
  }
  return false;
}

bool Pilot::stop(Stance& stance) {
  while (stance.world.live().body.velocity.x != 0_sub) {
    if (!tick(stance, {})) {
      return false;
    }
  }
  return true;
}

bool Pilot::fly(Stance& stance, const Move& move) {
  const Self& self = stance.world.live();
  const Subpixels target = tileMiddle(tileIndex(self.body.feet.x) + move.tiles);
  int way = move.tiles == 0 ? 0 : sign(target - self.body.feet.x);
  KeySet upright;
  if (move.kind != Move::Kind::steer) {
    upright = move.kind == Move::Kind::jump ? KeySet{Key::jump} : KeySet{Key::jump, Key::down};
  }
  for (Ticks taken; taken < kLongestMove; ++taken) {
    if (way != 0 && shouldBrake(self.body, target, way)) {
      way = 0;
    }
    const Subpixels speedBefore = self.body.velocity.y;
    if (!tick(stance, upright.with(sidewaysKey(taken >= move.delay ? way : 0)))) {
      return false;
    }
    if (isSupported(self) || wasLaunched(speedBefore, self)) {
      return true;
    }
    if (!self.jumping) {
      upright = {};
    }
  }
  return false;
}

bool Pilot::climb(Stance& stance, int way) {
  const Self& self = stance.world.live();
  // Just above a floor, so that it can step off there.
  const Subpixels target = tileEdge(tileIndex(self.body.feet.y + kTile / 2) + way);
  for (Ticks taken; taken < kLongestMove; ++taken) {
    const Point before = self.body.feet;
    if (!tick(stance, {way < 0 ? Key::up : Key::down}) || self.body.feet == before) {
      return false;
    }
    const bool nearFloor = way > 0 && self.body.feet.y + kTuning.climbSpeed > target;
    if (!self.climbing || nearFloor || (way < 0 && self.body.feet.y <= target)) {
      return true;
    }
  }
  return false;
}

bool Pilot::wait(Stance& stance) {
  constexpr Ticks kGlance{4};
  const World& world = stance.world;
  const std::uint64_t before = situationOf(level_, elders_, world);
  Ticks deadline = world.tick + kLongestIdleWait;
  while (world.tick < deadline) {
    for (Ticks taken; taken < kGlance; ++taken) {
      if (!tick(stance, {})) {
        return false;
      }
      if (!isSupported(world.live())) {
        return true;
      }
    }
    if (situationOf(level_, elders_, world) != before) {
      return true;
    }
    if (eldersWillAct(elders_, world)) {
      deadline = world.tick + kLongestIdleWait;
    }
  }
  return false;
}

}  // namespace yesterself
