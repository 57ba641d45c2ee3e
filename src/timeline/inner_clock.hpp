#pragma once

#include <chrono>
#include <deque>

#include "sim/units.hpp"

namespace yesterself {

/// The wall clock, from any origin. It must never go back.
using WallTime = std::chrono::duration<double>;

/// Inner time: a piecewise-linear function of the wall clock, kept as a log of rate changes.
/// Each frame: `setRate`, then move the timeline by `due`, then draw at `fraction`.
class InnerClock {
 public:
  /// A longer gap between frames counts as this long, so a stall is never caught up with.
  static constexpr WallTime kLongestFrame{0.1};

  /// Starts paused.
  explicit InnerClock(WallTime now = {});

  /// 1 is normal speed, 0 a pause, and below 0 a rewind. Setting the same rate again is free.
  void setRate(WallTime now, double rate);
  double rate() const { return log_.back().rate; }
  /// Jumps by whole ticks, for a single step; the next `due` includes them.
  void step(WallTime now, Ticks by);

  /// The whole ticks that have passed since the last call: negative in a rewind.
  Ticks due(WallTime now);
  /// As of the last `due`, how far to draw from the previous world to the present one: 0 to 1.
  double fraction() const;
  /// Inner time in ticks, at any recent moment.
  double at(WallTime wall) const;

 private:
  struct Change {
    WallTime wall;
    double inner = 0;
    double rate = 0;
  };

  void skipStall(WallTime now);
  void note(Change change);

  std::deque<Change> log_;
  WallTime seen_;
  double handedOut_ = 0;  ///< The whole ticks that `due` has returned.
  double fraction_ = 0;
};

inline constexpr double kSlowMotionRate = 0.25;
inline constexpr double kTopForwardRate = 16;

/// Negative, and faster the longer the key is held, without limit.
double rewindRate(WallTime heldFor);
/// Rises to `kTopForwardRate` as the key is held.
double fastForwardRate(WallTime heldFor);

}  // namespace yesterself
