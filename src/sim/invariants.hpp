#pragma once

#include "sim/step_context.hpp"

namespace yesterself {

/// Asserts what holds between any two ticks. It looks once a second, so that a build for tests is
/// still fit to play and to search with.
void assertInvariants(const Step& step);

}  // namespace yesterself
