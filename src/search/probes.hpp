#pragma once

#include <optional>
#include <span>
#include <vector>

#include "search/plan.hpp"

namespace yesterself {

// What an author asks of a solution beyond its winning.

/// The first of a few runs that is not won when each step starts up to a quarter of a second late.
std::optional<CompiledLoops> runWithoutSlack(const Level& level, Seed seed,
                                             std::span<const LoopScript> loops);

/// The things, signs aside, without any one of which the same keys still win, none of `shortcuts`
/// does, and a short search finds no win in fewer loops.
std::vector<ThingId> idleThings(const Level& level, Seed seed, std::span<const Tape> tapes,
                                std::span<const std::vector<LoopScript>> shortcuts);

}  // namespace yesterself
