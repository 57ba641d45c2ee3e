#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "sim/level.hpp"
#include "sim/world.hpp"
#include "timeline/sliced.hpp"
#include "timeline/tape.hpp"

namespace yesterself {

/// One step of a plan, such as `go 3,4` or `wait for a`.
struct PlanStep {
  enum class Verb : std::uint8_t {
    goTile,
    goCore,
    goPod,
    goOnSelf,
    goOnThing,
    wait,
    waitUntil,
    waitFor,
    hold,  ///< `use`, `drop` and `throw` are short holds.
    face,
    click,
    warp,
  };

  Verb verb = Verb::wait;
  Tile tile;
  SelfId self{};
  ThingId thing{};
  std::vector<ThingId> avoiding;
  Ticks time;
  Term term;
  KeySet keys;
  bool blind = false;  ///< A `hold`, whose keys stay down into the next one.
  std::string text;    ///< As it was written.
};

using Plan = std::vector<PlanStep>;

/// A step that could not be done.
struct PlanFailure {
  std::size_t step = 0;  ///< From 0.
  Tile at;               ///< Where the self stood.
  std::string reason;
};

/// What a replay says of one loop.
using LoopScript = std::variant<Tape, Plan>;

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
