#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "sim/event.hpp"
#include "timeline/explanation.hpp"
#include "timeline/sliced.hpp"
#include "timeline/tape.hpp"

// Runs tapes from start to end, with nobody watching.

namespace yesterself {

enum class Outcome : std::uint8_t { won, unfinished, paradox, dead };
/// In the order of `Outcome`.
inline constexpr std::array<std::string_view, 4> kOutcomeNames{"won", "unfinished", "paradox",
                                                               "dead"};

Outcome outcomeOf(const World& world);

/// The hash of the world whose `tick` this is.
struct StateCheck {
  Ticks tick;
  std::uint64_t hash = 0;
  bool operator==(const StateCheck&) const = default;
};

/// One loop's checks, in order of tick.
using StateChecks = std::vector<StateCheck>;
inline constexpr Ticks kCheckInterval = 2_seconds;

/// The first check that a run did not meet.
struct Mismatch {
  LoopId loop{};
  StateCheck expected;
  std::optional<std::uint64_t> found;  ///< Nothing if the loop ended before that tick.
};

struct RunResult;

struct RunOptions {
  /// Stops the last tape's loop at this tick, idling if the tape is shorter.
  std::optional<Ticks> until;
  /// Sees, at each tick of that loop short of its end, the result that `until` would give there.
  std::function<void(const RunResult&)> onTick;
  /// By loop. A mismatch is reported, and the run goes on.
  std::span<const StateChecks> checks;
  std::function<void(LoopId, const Event&)> onEvent;
  /// Sees each loop at its start, and again after each tick and its events.
  std::function<void(const World&)> onWorld;
  /// Explaining a failure runs two loops again.
  bool explain = true;
};

/// About the last loop that ran. Its tick is `world.tick`.
struct RunResult {
  Outcome outcome = Outcome::unfinished;
  LoopId loop{};
  World world;
  std::optional<Explanation> explanation;  ///< Of `world.failure`.
  /// For each loop that ran: every `kCheckInterval` and at its end. Those that `until` added by
  /// idling are left out, so they hold for any run of these tapes.
  std::vector<StateChecks> checks;
  std::optional<Mismatch> mismatch;
};

/// Stops at the first win, the first loop that does not stand, or the end of a tape that has no
/// warp. A paradox after the live self's warp counts only in the last loop. Takes at most
/// `kMaxLoops` tapes; none is the same as an empty one.
RunResult runTapes(const Level& level, Seed seed, std::span<const Tape> tapes,
                   const RunOptions& options = {});
Sliced<RunResult> runTapesInSlices(const Level& level, Seed seed, std::span<const Tape> tapes,
                                   RunOptions options);

bool tapesWin(const Level& level, Seed seed, std::span<const Tape> tapes);
Sliced<bool> tapesWinInSlices(const Level& level, Seed seed, std::span<const Tape> tapes);

/// Tick 0 of the loop after these, or nothing if one of them has no warp or does not stand.
std::optional<World> loopAfter(const Level& level, Seed seed, std::span<const Tape> tapes);
Sliced<std::optional<World>> loopAfterInSlices(const Level& level, Seed seed,
                                               std::span<const Tape> tapes);

}  // namespace yesterself
