#pragma once

#include "sim/step_context.hpp"

namespace yesterself {

/// Runs, jumps, falls or climbs for one of the self's own ticks.
void moveSelf(Step& step, SelfId id, const Input& input);

}  // namespace yesterself
