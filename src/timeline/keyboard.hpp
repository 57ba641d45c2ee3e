#pragma once

#include <array>
#include <cstddef>

#include "timeline/tape.hpp"

namespace yesterself {

/// What a self reads. It cannot tell which kind it has.
class Keyboard {
 public:
  virtual ~Keyboard() = default;
  /// The input for the self's own tick `clock`. Asked only on ticks that the self takes.
  virtual Input read(Ticks clock) = 0;
};

/// Plays a tape, which must outlive it and not change. Reading the same or the next tick takes
/// constant time, and any other a binary search.
class EmulatedKeyboard final : public Keyboard {
 public:
  /// With no tape it presses nothing.
  EmulatedKeyboard() = default;
  explicit EmulatedKeyboard(const Tape& tape) : tape_(&tape) {}

  Input read(Ticks clock) override;

 private:
  void windTo(Ticks clock);

  const Tape* tape_ = nullptr;
  Ticks clock_{-1};  ///< Of `input_`.
  Input input_;
  Ticks steadyUntil_;  ///< Nothing is pressed, released or clicked before this.
  std::size_t nextPress_ = 0;
  std::size_t nextClick_ = 0;
  std::array<Ticks, kKeyNames.size()> heldUntil_{};
};

}  // namespace yesterself
