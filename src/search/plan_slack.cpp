#include "search/plan_slack.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "search/move.hpp"
#include "timeline/run.hpp"

namespace yesterself {
namespace {

constexpr Seed kSlackTrials = 6;

/// A moment at which a self that is still begins something.
struct Standstill {
  Ticks clock;
  Ticks idle;  ///< How long it had stood there with no key down.
};
using Standstills = std::array<std::vector<Standstill>, kMaxLoops>;

/// Of each self, in its own loop.
Sliced<Standstills> standstillsOf(const Level& level, Seed seed, std::span<const Tape> tapes) {
  Standstills found;
  Ticks seen;
  Ticks idle;
  RunOptions options{.explain = false};
  options.onWorld = [&](const World& world) {
    const Self& self = world.live();
    const bool starting = world.tick == 0_ticks;
    if (self.presence != Presence::out || (self.clock == seen && !starting)) {
      return;
    }
    seen = self.clock;
    const Tape& tape = tapes[indexOf(world.liveId())];
    const bool resting = (starting || isStill(self)) && tape.idleAt(self.clock);
    const bool acts = tape.nextAction(self.clock) == self.clock;
    idle = starting ? 0_ticks : idle;
    if (resting && acts) {
      found[indexOf(world.liveId())].push_back({self.clock, idle});
    }
    idle = resting && !acts ? idle + 1_ticks : 0_ticks;
  };
  co_await runTapesInSlices(level, seed, tapes, options);
  co_return found;
}

Tape playedLate(const Tape& tape, LoopId loop, std::span<const Standstill> standstills, Seed seed) {
  std::vector<Ticks> delays{0_ticks};
  for (const Standstill& standstill : standstills) {
    delays.push_back(std::max(delays.back() - standstill.idle, 0_ticks) +
                     latenessOf(seed, {loop, delays.size() - 1}));
  }
  const auto delay = [&](Ticks& clock) {
    clock += delays[std::ranges::upper_bound(standstills, clock, {}, &Standstill::clock) -
                    standstills.begin()];
  };
  std::vector<Press> presses(tape.presses().begin(), tape.presses().end());
  std::vector<TimedClick> clicks(tape.clicks().begin(), tape.clicks().end());
  std::ranges::for_each(presses, delay, &Press::start);
  std::ranges::for_each(clicks, delay, &TimedClick::tick);
  return Tape{std::move(presses), std::move(clicks)};
}

}  // namespace

Sliced<std::optional<CompiledLoops>> runWithoutSlack(const Level& level, Seed seed,
                                                     std::span<const LoopScript> loops, Late late) {
  PlanOptions options;
  Standstills standstills;
  if (late == Late::plansAndKeys) {
    const CompiledLoops onTime = co_await compileLoopsInSlices(level, seed, loops, options);
    standstills = co_await standstillsOf(level, seed, onTime.tapes);
  }
  for (Seed trial = 0; trial < kSlackTrials; ++trial) {
    std::vector<LoopScript> scripts(loops.begin(), loops.end());
    for (std::size_t loop = 0; loop < scripts.size(); ++loop) {
      if (Tape* keys = std::get_if<Tape>(&scripts[loop])) {
        *keys = playedLate(*keys, static_cast<LoopId>(loop), standstills[loop], trial);
      }
    }
    options.lateness = trial;
    CompiledLoops compiled = co_await compileLoopsInSlices(level, seed, scripts, options);
    const bool wins = co_await tapesWinInSlices(level, seed, compiled.tapes);
    if (compiled.failure || !wins) {
      co_return compiled;
    }
  }
  co_return std::nullopt;
}

}  // namespace yesterself
