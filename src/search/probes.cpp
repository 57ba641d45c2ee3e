#include "search/probes.hpp"

#include <algorithm>
#include <utility>

#include "search/solver.hpp"
#include "timeline/run.hpp"

namespace yesterself {
namespace {

constexpr Seed kSlackTrials = 6;

bool solvedInFewer(const Level& level, Seed seed, std::size_t loops) {
  constexpr std::int64_t kEffort = 30'000'000;
  Solver solver{level, seed, static_cast<int>(loops) - 1};
  solver.work(kEffort);
  return !solver.solution().empty();
}

}  // namespace

std::optional<CompiledLoops> runWithoutSlack(const Level& level, Seed seed,
                                             std::span<const LoopScript> loops) {
  for (Seed trial = 0; trial < kSlackTrials; ++trial) {
    CompiledLoops late = compileLoops(level, seed, loops, trial);
    if (late.failure || !tapesWin(level, seed, late.tapes)) {
      return late;
    }
  }
  return std::nullopt;
}

std::vector<ThingId> idleThings(const Level& level, Seed seed, std::span<const Tape> tapes,
                                std::span<const std::vector<LoopScript>> shortcuts) {
  std::vector<ThingId> idle;
  for (std::size_t index = 0; index < level.things().size(); ++index) {
    const auto id = static_cast<ThingId>(index);
    const Level lacking = level.without(id);
    const auto opens = [&](const std::vector<LoopScript>& shortcut) {
      return tapesWin(lacking, seed, compileLoops(lacking, seed, shortcut).tapes);
    };
    if (!level.is<Sign>(id) && tapesWin(lacking, seed, tapes) &&
        std::ranges::none_of(shortcuts, opens) && !solvedInFewer(lacking, seed, tapes.size())) {
      idle.push_back(id);
    }
  }
  return idle;
}

}  // namespace yesterself
