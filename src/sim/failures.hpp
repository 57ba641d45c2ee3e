#pragma once

#include "sim/step_context.hpp"

namespace yesterself {

void kill(Step& step, SelfId id, FailureCause cause, std::optional<ThingId> by = {});
void killSelvesIn(Step& step, const Box& area, FailureCause cause, ThingId by);
/// Any paradox that the self survives.
void strand(Step& step, SelfId id, FailureCause cause, std::optional<ThingId> by = {},
            Surprise surprise = {});

}  // namespace yesterself
