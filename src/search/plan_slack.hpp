#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "search/plan.hpp"

namespace yesterself {

/// What is played late. Keys have no steps, so there a step is all that the self does from one
/// standstill to the next, and time that it stood idle makes up for being late before.
enum class Late : std::uint8_t { plans, plansAndKeys };

/// The first of a few runs that is not won when each step starts up to a quarter of a second late.
Sliced<std::optional<CompiledLoops>> runWithoutSlack(const Level& level, Seed seed,
                                                     std::span<const LoopScript> loops, Late late);

}  // namespace yesterself
