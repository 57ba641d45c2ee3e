#pragma once

#include <span>

#include "sim/event.hpp"
#include "sim/input.hpp"
#include "sim/level.hpp"
#include "sim/world.hpp"

namespace yesterself {

/// A self as it starts a loop.
Self selfInPod(const Level& level);

/// Tick 0 of the first loop.
World firstLoop(const Level& level, Seed seed);

/// Tick 0 of the loop after the one whose live self has just warped, leaving `atWarp`. It has one
/// more self, and the keepsakes and timeless things that carry over.
World nextLoop(const Level& level, const World& atWarp);

/// Takes one tick, unless a failure has stopped time. `inputs` holds, for each self, what its
/// keyboard says at its `placeOnTape`; it is ignored if the self does not take this tick.
/// A self past the end of `inputs` holds no keys. What happens is appended to `events`, if given.
void step(const Level& level, World& world, std::span<const Input> inputs,
          Events* events = nullptr);

}  // namespace yesterself
