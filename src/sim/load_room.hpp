#pragma once

#include <optional>

#include "sim/level.hpp"
#include "sim/world.hpp"

namespace yesterself {

// Where a load can be put. Each point is where its feet would be.

bool touchesLoad(const World& world, Point spot);

/// `spot`, or the top of the stack that is already there. Where a wall leaves no room for that,
/// solid loads have none, and others go in `spot` all the same.
std::optional<Point> topOfStack(const Level& level, const World& world, Point spot);

/// That, or else the nearest free tile that no wall is in the way of; of two, the one faced.
std::optional<Point> nearestRoom(const Level& level, const World& world, Point spot, Facing facing);

}  // namespace yesterself
