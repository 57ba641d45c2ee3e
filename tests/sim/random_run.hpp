#pragma once

#include <cstdint>
#include <vector>

#include "sim/step.hpp"
#include "support/scenes.hpp"

namespace yesterself {

/// Three restless selves in a random level, all from one seed. Every other level is deadly.
struct RandomRun {
  static constexpr Ticks kLength = 12_seconds;

  explicit RandomRun(std::uint64_t seed, Rules rules = kNewestRules, Stock stock = Stock::all)
      : dice(seed),
        level(randomLevel(
            dice, {.things = 30, .deadly = seed % 2 == 0, .rules = rules, .stock = stock})) {
    for (int self = 0; self < 3; ++self) {
      keys.push_back(randomInputs(dice, level.blueprint(), kLength));
    }
  }

  static World start(const Level& level) {
    return nextLoop(level, nextLoop(level, firstLoop(level, level.blueprint().seed)));
  }
  static bool goesOn(const World& world) { return world.tick < kLength && !world.failure; }

  std::vector<Input> inputs(const World& world) const {
    std::vector<Input> now;
    now.reserve(keys.size());
    for (std::size_t self = 0; self < keys.size(); ++self) {
      now.push_back(keys[self][placeOnTape(world.selves[self]).count]);
    }
    return now;
  }

  Dice dice;
  Level level;
  std::vector<std::vector<Input>> keys;
};

}  // namespace yesterself
