#pragma once

#include <span>

#include "sim/step_context.hpp"

namespace yesterself {

/// Gives each self its turn, from the oldest.
void playSelves(Step& step, std::span<const Input> inputs);

/// Has a self use a switch, wherever it is.
void work(Step& step, SelfId id, ThingId thing);

}  // namespace yesterself
