#pragma once

#include "game/play/shuttle.hpp"
#include "timeline/timeline.hpp"

namespace yesterself {

/// A player's first warp: a held breath, and then the whole loop running backwards.
class Unwinding {
 public:
  /// The cursor must be at the end of the loop.
  explicit Unwinding(const Timeline& timeline) : end_(timeline.tick()) {}

  /// Returns whether there is more.
  bool update(Timeline& timeline, Shuttle& shuttle, float seconds);

 private:
  Ticks end_;
  float age_ = 0;
};

}  // namespace yesterself
