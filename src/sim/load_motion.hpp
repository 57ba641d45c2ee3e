#pragma once

#include "sim/step_context.hpp"

namespace yesterself {

/// Moves the loose crates and bombs, from the bottom up.
void moveLoads(Step& step);

}  // namespace yesterself
