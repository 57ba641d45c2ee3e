#pragma once

#include <vector>

#include "sim/level.hpp"

namespace yesterself {

/// For each tile, roughly the least time to a target with every door open: a route's compass.
class DistanceField {
 public:
  DistanceField() = default;
  DistanceField(const Level& level, Tile target);

  /// 0 everywhere if there is no target.
  Ticks from(Tile tile) const;

 private:
  int width_ = 0;
  std::vector<Ticks> times_;
};

}  // namespace yesterself
