#pragma once

#include "sim/step_context.hpp"

namespace yesterself {

/// Works out what follows from where everything now is: weights, then signals, then what the
/// signals drive. All of it acts on the next tick.
void settle(Step& step);

}  // namespace yesterself
