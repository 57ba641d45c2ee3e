// Prints a hash of every tick of many random runs, under each version of the rules. It needs only
// the standard library, so that it builds for any machine, and its output must equal
// golden_hashes.txt on all of them.

#include <cinttypes>
#include <cstdio>

#include "sim/hasher.hpp"
#include "sim/random_run.hpp"

namespace yesterself {
namespace {

void printRuns(Rules rules) {
  for (std::uint64_t seed = 0; seed < 64; ++seed) {
    const RandomRun run{seed, rules, Stock::firstRelease};
    Hasher ticks;
    World world = RandomRun::start(run.level);
    while (RandomRun::goesOn(world)) {
      step(run.level, world, run.inputs(world));
      const std::uint64_t hash = hashOf(world);
      ticks.add(static_cast<std::uint32_t>(hash), hash >> 32U);
    }
    std::printf("%" PRIu64 " %d %016" PRIx64 "\n", seed, world.tick.count, ticks.value());
  }
}

}  // namespace
}  // namespace yesterself

int main() {
  yesterself::printRuns(yesterself::Rules::first);
  yesterself::printRuns(yesterself::Rules::second);
}
