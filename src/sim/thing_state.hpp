#pragma once

#include "sim/level.hpp"
#include "sim/world.hpp"

namespace yesterself {

// What any thing is doing now, whatever its kind.

/// The space that it takes up. For a platform that is the line of its first surface.
Box spaceOf(const Level& level, const World& world, ThingId id);

/// How far a block moves what stands on it in a tick. Nothing else does.
Subpixels carryOf(const Level& level, const World& world, ThingId id);

Readings readingsOf(const Level& level, const World& world, ThingId id);

}  // namespace yesterself
