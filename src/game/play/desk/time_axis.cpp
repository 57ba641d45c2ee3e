#include "game/play/desk/time_axis.hpp"

#include <algorithm>
#include <cmath>

#include "sim/limits.hpp"
#include "sim/tuning.hpp"

namespace yesterself {
namespace {

constexpr float kMostFit = 120 * kTicksPerSecond;
constexpr float kClosestZoom = 2 * kTicksPerSecond;
constexpr float kAxisGrowth = 1.4F;
constexpr float kAxisGlide = 12;
constexpr float kAxisEnd = 0.06F;  ///< The share at each end that the cursor stays out of.

}  // namespace

void TimeAxis::follow(Ticks cursor, Ticks extent, float seconds) {
  const auto at = static_cast<float>(cursor.count);
  const float needed = std::max(at, static_cast<float>(extent.count)) / (1 - kAxisEnd);
  // Growing in steps leaves the lanes still for most of the time.
  float span = kLeastFit;
  while (span < std::min(needed, kMostFit)) {
    span *= kAxisGrowth;
  }
  span = zoomed_.value_or(span);
  const float from =
      needed <= span
          ? 0
          : std::max(0.0F, std::clamp(from_, at - span * (1 - kAxisEnd), at - span * kAxisEnd));

  const float share = 1 - std::exp(-kAxisGlide * seconds);
  settled_ = std::abs(span - span_) + std::abs(from - from_) < span / 2000;
  span_ = settled_ ? span : std::lerp(span_, span, share);
  from_ = std::clamp(settled_ ? from : std::lerp(from_, from, share), at - span_, at);
}

void TimeAxis::keepInView(Ticks cursor, float seconds) {
  const float place = (static_cast<float>(cursor.count) - from_) / span_;
  const int direction = static_cast<int>(place > 0.99F) - static_cast<int>(place < 0.01F);
  from_ = std::max(0.0F, from_ + static_cast<float>(direction) * span_ * seconds / 2);
  settled_ = false;
}

void TimeAxis::zoom(float notches) {
  zoomed_ = std::clamp(zoomed_.value_or(span_) * std::pow(kAxisGrowth, -notches), kClosestZoom,
                       static_cast<float>(kMaxLoopLength.count));
}

Ticks TimeAxis::tickAt(float x, const Rect& area) const {
  return Ticks{nearestInt(from_ + std::clamp((x - area.x) / area.w, 0.0F, 1.0F) * span_)};
}

}  // namespace yesterself
