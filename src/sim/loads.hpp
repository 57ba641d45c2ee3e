#pragma once

#include "sim/step_context.hpp"

namespace yesterself {

/// For when something that a sleeping load may rest on has gone.
void wakeLoads(World& world);

void pickUp(Step& step, SelfId by, LoadId id);
/// Lets go of the self's load with its feet at `spot`.
void release(Step& step, SelfId by, Point spot, Point velocity = {});
/// Where it is, and whether it is loose, carried, gone or flying.
Readings readLoad(const Load& load);

}  // namespace yesterself
