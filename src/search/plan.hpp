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
  Ticks clock;  ///< The self's own, as the step began.
};

/// Where a step is in a replay. Both count from 0.
struct StepPlace {
  LoopId loop{};
  std::size_t step = 0;
  bool operator==(const StepPlace&) const = default;
};

/// The press of a `use`, a `drop` or a `throw`.
struct Handiwork {
  StepPlace place;
  Ticks clock;
};

struct CompiledLoops {
  /// Ends early at a plan that fails, whose partial tape is the last, or that follows a loop that
  /// does not stand.
  std::vector<Tape> tapes;
  std::optional<PlanFailure> failure;
  std::vector<Handiwork> handiwork;
  std::int64_t searched = 0;  ///< Ticks that were simulated to find routes.
};

struct PlanOptions {
  /// Each step of each plan starts up to `kMostLateness` late, by this seed.
  std::optional<Seed> lateness;
  /// Gives up a route after simulating this many ticks, which is sooner than a plan would.
  std::optional<std::int64_t> routeEffort;
};

inline constexpr Ticks kMostLateness{15};
Ticks latenessOf(Seed seed, StepPlace place);

/// Turns plans into keys. A death or a paradox during a step that needs no route is no failure of
/// the plan: the tape is whole up to there, and shows it when run.
CompiledLoops compileLoops(const Level& level, Seed seed, std::span<const LoopScript> loops,
                           PlanOptions options = {});
Sliced<CompiledLoops> compileLoopsInSlices(const Level& level, Seed seed,
                                           std::span<const LoopScript> loops,
                                           PlanOptions options = {});

/// The tapes, with that of a plan that fails lasting right up to the step that does.
std::vector<Tape> tapesUpToFailure(CompiledLoops compiled);

bool aimsIntoWall(const Level& level, const PlanStep& step);

}  // namespace yesterself
