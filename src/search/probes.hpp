#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "search/plan.hpp"

// What an author asks of a solution beyond its winning.

namespace yesterself {

/// The solver's win in fewer than `loops`, if it finds one in about `effort` ticks. Else no tapes.
Sliced<std::vector<Tape>> winInFewer(const Level& level, Seed seed, int loops, std::int64_t effort);

/// Whether without the thing the same keys still win, none of `shortcuts` does, and a short search
/// finds no win in fewer loops. A sign is never idle.
Sliced<bool> isIdle(const Level& level, Seed seed, ThingId thing, std::span<const Tape> tapes,
                    std::span<const std::vector<LoopScript>> shortcuts);

/// Each `use`, `drop` and `throw` that has nothing to work on in any loop. One that is mimed in its
/// own loop, for a crate that a later self brings, is not among them.
Sliced<std::vector<StepPlace>> emptySteps(const Level& level, Seed seed,
                                          const CompiledLoops& compiled);

}  // namespace yesterself
