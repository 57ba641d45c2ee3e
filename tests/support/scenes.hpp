#pragma once

#include <cstdint>
#include <initializer_list>
#include <string_view>
#include <vector>

#include "sim/blueprint.hpp"
#include "sim/input.hpp"

// Levels and input made in code, for tests and benchmarks.

namespace yesterself {

/// A level from the rows of its map.
Blueprint sketch(std::initializer_list<std::string_view> rows, std::vector<Thing> things = {});

/// The condition `"a"` or `"!a"`.
Condition when(std::string_view term);

/// Random numbers that are the same on every machine, as the standard distributions are not.
class Dice {
 public:
  explicit Dice(std::uint64_t seed) : state_(seed) {}
  /// From `least` to `most`, both included.
  int between(int least, int most);
  bool oneIn(int odds) { return between(1, odds) == 1; }

 private:
  std::uint64_t state_;
};

/// The kinds and fields to draw on. Those of the first release give the same levels for ever.
enum class Stock : std::uint8_t { all, firstRelease };

struct RandomLevelOptions {
  int width = 24;
  int height = 14;
  int things = 24;
  bool deadly = true;  ///< Spikes, lasers, cannons, crawlers and bombs.
  Rules rules = kNewestRules;
  Stock stock = Stock::all;
};

/// A valid level with every sort of tile and thing strewn about.
Blueprint randomLevel(Dice& dice, const RandomLevelOptions& options = {});

/// Keys as a restless player might hold them, with some clicks and no warp.
std::vector<Input> randomInputs(Dice& dice, const Blueprint& level, Ticks length);

}  // namespace yesterself
