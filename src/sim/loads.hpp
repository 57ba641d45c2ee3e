#pragma once

#include "sim/step_context.hpp"

namespace yesterself {

/// Moves the loose crates and bombs, from the bottom up.
void moveLoads(Step& step);
/// For when something that a sleeping load may rest on has gone.
void wakeLoads(World& world);

void pickUp(Step& step, SelfId by, LoadId id);
/// Lets go of the self's load with its feet at `spot`.
void release(Step& step, SelfId by, Point spot, Point velocity = {});
/// `spot`, or the top of the crates that already stand there if there is room.
Point topOfStack(const Level& level, const World& world, Point spot);

}  // namespace yesterself
