#pragma once

#include <span>
#include <vector>

#include "sim/geometry.hpp"

namespace yesterself {

struct TrailPoint {
  Ticks tick;
  Point feet;
  bool operator==(const TrailPoint&) const = default;
};

/// Where a self was, tick after tick, in bounded memory: when it is full, every other point goes.
class TrailLog {
 public:
  static constexpr std::size_t kMostPoints = 512;

  /// Ticks must rise. The latest point is always kept.
  void add(Ticks tick, Point feet);
  void forgetAfter(Ticks tick);
  void clear();

  std::span<const TrailPoint> points() const { return points_; }
  std::size_t bytes() const { return points_.capacity() * sizeof(TrailPoint); }

 private:
  bool onStride(const TrailPoint& point) const;

  std::vector<TrailPoint> points_;
  Ticks stride_{1};
};

}  // namespace yesterself
