#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "sim/level.hpp"
#include "sim/world.hpp"
#include "timeline/script.hpp"
#include "timeline/sliced.hpp"

namespace yesterself {

/// Why a step could not be done.
struct StepFault {
  enum class Cause : std::uint8_t { aimsIntoWall, noRoute, signalNeverChanges };
  Cause cause = Cause::noRoute;
  std::optional<Tile> nearest;  ///< As near as the self can get to the tile that it aims for.
};

/// A step that could not be done.
struct PlanFailure {
  std::size_t step = 0;  ///< From 0.
  Tile at;               ///< Where the self stood.
  StepFault fault;
};

struct CompiledLoops {
  /// Ends early at a plan that fails, whose partial tape is the last, or that follows a loop that
  /// does not stand.
  std::vector<Tape> tapes;
  std::optional<PlanFailure> failure;
};

/// Turns plans into keys. A death or a paradox during a step that needs no route is no failure of
/// the plan: the tape is whole up to there, and shows it when run.
/// With `lateness`, each step of each plan starts up to a quarter of a second late, by that seed.
CompiledLoops compileLoops(const Level& level, Seed seed, std::span<const LoopScript> loops,
                           std::optional<Seed> lateness = {});
Sliced<CompiledLoops> compileLoopsInSlices(const Level& level, Seed seed,
                                           std::span<const LoopScript> loops,
                                           std::optional<Seed> lateness = {});

}  // namespace yesterself
