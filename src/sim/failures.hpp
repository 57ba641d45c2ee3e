#pragma once

#include "sim/step_context.hpp"

namespace yesterself {

void kill(Step& step, SelfId id, FailureCause cause, std::optional<ThingId> by = {});
void killSelvesIn(Step& step, const Box& area, FailureCause cause, ThingId by);
/// The self cannot get home, or not with its keepsake.
void strand(Step& step, SelfId id, FailureCause cause, std::optional<ThingId> by = {});

}  // namespace yesterself
