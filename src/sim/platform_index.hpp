#pragma once

#include <algorithm>

#include "sim/buckets.hpp"
#include "sim/limits.hpp"
#include "sim/tuning.hpp"
#include "sim/world.hpp"

namespace yesterself {

/// The platforms by row, so that a tick's cost does not grow with their number times the bodies'.
class PlatformIndex {
 public:
  void rebuild(const World& world) {
    empty_ = world.platforms.empty();
    if (empty_) {
      return;
    }
    rows_.clear();
    greatestRise_ = 0_sub;
    for (std::size_t slot = 0; slot < world.platforms.size(); ++slot) {
      const Platform& platform = world.platforms[slot];
      if (!platform.gone) {
        rows_.add(tileIndex(platform.corner.y), slot);
        greatestRise_ = std::max(greatestRise_, -platform.moved.y);
      }
    }
  }

  /// Visits the slot of each platform that feet going from `feet` to `goal` may meet.
  void forEachBetween(Subpixels feet, Subpixels goal, auto visit) const {
    if (!empty_) {
      rows_.forEach(tileIndex(feet - greatestRise_), tileIndex(goal), visit);
    }
  }

 private:
  bool empty_ = true;
  Subpixels greatestRise_;
  Buckets<kMaxThings * 2> rows_;  // A scale is two.
};

}  // namespace yesterself
