#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "sim/units.hpp"

namespace yesterself::solving {

/// The solver's chance: SplitMix64. The standard's distributions differ between libraries, and a
/// search must not.
class Dice {
 public:
  explicit Dice(std::uint64_t seed = 0) : state_(seed) {}

  std::uint64_t roll() {
    std::uint64_t bits = state_ += 0x9e3779b97f4a7c15U;
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31U);
  }
  std::size_t below(std::size_t count) {
    return static_cast<std::size_t>((roll() >> 32U) * count >> 32U);
  }
  /// Both ends included.
  int between(int least, int most) {
    const int count = most - least + 1;
    return least + static_cast<int>(below(static_cast<std::size_t>(count)));
  }
  Ticks between(Ticks least, Ticks most) { return Ticks{between(least.count, most.count)}; }
  bool percent(int chance) { return between(0, 99) < chance; }
  /// -1 or 1.
  int way() { return percent(50) ? -1 : 1; }
  /// From 0 up to 1.
  double fraction() { return static_cast<double>(roll() >> 11U) * 0x1p-53; }

 private:
  std::uint64_t state_;
};

/// Draws one of the values that it is offered, each as likely as its weight, keeping no list.
template <class Value>
class Raffle {
 public:
  explicit Raffle(Dice& dice) : dice_(dice) {}

  void offer(const Value& value, double weight) {
    total_ += weight;
    if (weight > 0 && dice_.fraction() * total_ < weight) {
      winner_ = value;
    }
  }
  const std::optional<Value>& winner() const { return winner_; }

 private:
  Dice& dice_;
  double total_ = 0;
  std::optional<Value> winner_;
};

}  // namespace yesterself::solving
