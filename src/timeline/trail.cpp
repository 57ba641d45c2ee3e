#include "timeline/trail.hpp"

#include <algorithm>

namespace yesterself {

void TrailLog::add(Ticks tick, Point feet) {
  if (points_.size() > 1 && !onStride(points_.back())) {
    points_.pop_back();
  }
  if (points_.size() == kMostPoints) {
    stride_ = stride_ * 2;
    const auto offStride = [this](const TrailPoint& point) { return !onStride(point); };
    points_.erase(std::remove_if(points_.begin() + 1, points_.end(), offStride), points_.end());
  }
  points_.push_back({tick, feet});
}

void TrailLog::forgetAfter(Ticks tick) {
  points_.erase(std::ranges::upper_bound(points_, tick, {}, &TrailPoint::tick), points_.end());
  if (points_.size() <= 1) {
    stride_ = 1_ticks;
  }
}

void TrailLog::clear() { forgetAfter(-1_ticks); }

bool TrailLog::onStride(const TrailPoint& point) const {
  // The stride is a power of two.
  return (point.tick.count & (stride_.count - 1)) == 0;
}

}  // namespace yesterself
