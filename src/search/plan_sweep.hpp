#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "search/plan.hpp"

namespace yesterself {

/// One change to the timing of one loop.
struct Retiming {
  enum class Kind : std::uint8_t {
    wholePlan,    ///< All of it comes later, with each `wait until`.
    stepTime,     ///< The seconds that a step names are more or fewer.
    pauseBefore,  ///< A step starts later.
    keysFrom,     ///< All keys from `clock` on come later or sooner.
  };

  Kind kind = Kind::wholePlan;
  StepPlace place;
  Ticks clock;
  Ticks by;
};

/// Tries loops that lose with one change of timing after another, coarse ones first, until one wins
/// or about `effort` ticks are spent. `compiled` is what they make as written.
Sliced<std::optional<Retiming>> sweepTimings(const Level& level, Seed seed,
                                             std::span<const LoopScript> loops,
                                             const CompiledLoops& compiled, std::int64_t effort);

}  // namespace yesterself
