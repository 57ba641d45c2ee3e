// Prints a hash of every tick of many random runs. It needs only the standard library, so that it
// builds for any machine, and its output must equal golden_hashes.txt on all of them.

#include <cinttypes>
#include <cstdio>

#include "sim/hasher.hpp"
#include "sim/random_run.hpp"

int main() {
  using namespace yesterself;
  constexpr std::size_t kKindsOfRules1 = 20;  // So that a new kind changes none of the levels.
  for (std::uint64_t seed = 0; seed < 64; ++seed) {
    const RandomRun run{seed, Rules::first, kKindsOfRules1};
    Hasher ticks;
    World world = RandomRun::start(run.level);
    while (RandomRun::goesOn(world)) {
      step(run.level, world, run.inputs(world));
      const std::uint64_t hash = hashOf(world);
      ticks.add(hash, hash >> 32U);
    }
    std::printf("%" PRIu64 " %d %016" PRIx64 "\n", seed, world.tick.count, ticks.value());
  }
}
