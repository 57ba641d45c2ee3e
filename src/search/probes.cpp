#include "search/probes.hpp"

#include "timeline/run.hpp"

namespace yesterself {
namespace {

bool tapesWin(const Level& level, Seed seed, std::span<const Tape> tapes) {
  return runTapes(level, seed, tapes, {.explain = false}).outcome == Outcome::won;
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

std::vector<ThingId> thingsNotNeeded(const Level& level, Seed seed, std::span<const Tape> tapes) {
  std::vector<ThingId> idle;
  for (std::size_t index = 0; index < level.things().size(); ++index) {
    // A sign in its place keeps the others' ids, and with them their draws of chance.
    Blueprint without = level.blueprint();
    without.things[index].kind = Sign{};
    const auto id = static_cast<ThingId>(index);
    if (!level.is<Sign>(id) && tapesWin(Level{without}, seed, tapes)) {
      idle.push_back(id);
    }
  }
  return idle;
}

}  // namespace yesterself
