#pragma once

#include "sim/step_context.hpp"

namespace yesterself {

/// Whether a condition could yet change with no self there to change it. It may say so wrongly.
bool mayChangeUnaided(Step& step, const Condition& when);

}  // namespace yesterself
