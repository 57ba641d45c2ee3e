#include "search/probes.hpp"

#include <array>
#include <bitset>
#include <map>
#include <utility>

#include "search/solver.hpp"
#include "timeline/run.hpp"

namespace yesterself {

Sliced<std::vector<Tape>> winInFewer(const Level& level, Seed seed, int loops,
                                     std::int64_t effort) {
  constexpr std::int64_t kSlice = 5000;
  if (loops < 2) {
    co_return std::vector<Tape>{};
  }
  Solver solver{level, seed, loops - 1};
  for (; effort > 0 && solver.work(kSlice) && solver.solution().empty(); effort -= kSlice) {
    co_await kSliceEnd;
  }
  co_return solver.solution();
}

Sliced<bool> isIdle(const Level& level, Seed seed, ThingId thing, std::span<const Tape> tapes,
                    std::span<const std::vector<LoopScript>> shortcuts) {
  constexpr std::int64_t kEffort = 30'000'000;
  if (level.is<Sign>(thing)) {
    co_return false;
  }
  const Level lacking = level.without(thing);
  const bool stillWins = co_await tapesWinInSlices(lacking, seed, tapes);
  if (!stillWins) {
    co_return false;
  }
  const PlanOptions asWritten;
  for (const std::vector<LoopScript>& shortcut : shortcuts) {
    const CompiledLoops compiled =
        co_await compileLoopsInSlices(lacking, seed, shortcut, asWritten);
    const bool opens = co_await tapesWinInSlices(lacking, seed, compiled.tapes);
    if (opens) {
      co_return false;
    }
  }
  const std::vector<Tape> shorter =
      co_await winInFewer(lacking, seed, static_cast<int>(tapes.size()), kEffort);
  const bool idle = shorter.empty();
  co_return idle;
}

Sliced<std::vector<StepPlace>> emptySteps(const Level& level, Seed seed,
                                          const CompiledLoops& compiled) {
  std::vector<StepPlace> empty;
  if (compiled.handiwork.empty()) {
    co_return empty;
  }
  enum class Fate : std::uint8_t { unreached, missed, worked };
  std::map<std::pair<std::size_t, Ticks>, Fate> fates;
  for (const auto& [place, clock] : compiled.handiwork) {
    fates[{indexOf(place.loop), clock}] = Fate::unreached;
  }
  std::bitset<kMaxLoops> missed;
  std::array<Ticks, kMaxLoops> clocks{};
  RunOptions options{.explain = false};
  options.onEvent = [&](LoopId, const Event& event) {
    if (event.kind == EventKind::missed) {
      missed.set(indexOf(*event.self));
    }
  };
  options.onWorld = [&](const World& world) {
    for (std::size_t self = 0; self < world.selves.size(); ++self) {
      const Ticks taken = std::exchange(clocks[self], world.selves[self].clock);
      const auto fate = fates.find({self, taken});
      if (clocks[self] > taken && fate != fates.end() && fate->second != Fate::worked) {
        fate->second = missed[self] ? Fate::missed : Fate::worked;
      }
    }
    missed.reset();
  };
  co_await runTapesInSlices(level, seed, compiled.tapes, options);
  for (const auto& [place, clock] : compiled.handiwork) {
    if (fates[{indexOf(place.loop), clock}] == Fate::missed) {
      empty.push_back(place);
    }
  }
  co_return empty;
}

}  // namespace yesterself
