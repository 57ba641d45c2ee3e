#pragma once

#include <optional>
#include <vector>

#include "sim/input.hpp"
#include "timeline/tape.hpp"

namespace yesterself::solving {

/// A tape that is being written a tick at a time. Unlike a `Tape` it is quick to copy.
class Strand {
 public:
  /// How many of the self's own ticks it has.
  Ticks length() const { return strokes_.empty() ? 0_ticks : strokes_.back().end; }
  KeySet held() const { return strokes_.empty() ? KeySet{} : strokes_.back().held; }
  bool endsInWarp() const { return held().has(Key::warp); }
  /// For how many of them it has been given a key to hold.
  Ticks busy() const { return busy_; }
  /// `clock` must be less than `length()`.
  Input at(Ticks clock) const;

  void append(KeySet held, std::optional<Click> click = {});
  /// Forgets everything from `clock` on.
  void cut(Ticks clock);
  /// Makes all of it start later.
  void delay(Ticks by);

  Tape tape() const;
  std::size_t bytes() const { return sizeof(Strand) + strokes_.size() * sizeof(Stroke); }

 private:
  /// Keys that are held from the end of the stroke before.
  struct Stroke {
    Ticks end;
    KeySet held;
    std::optional<Click> click;
  };

  std::vector<Stroke> strokes_;
  Ticks busy_;
};

}  // namespace yesterself::solving
