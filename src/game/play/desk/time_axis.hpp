#pragma once

#include <optional>

#include "platform/rect.hpp"
#include "sim/units.hpp"

namespace yesterself {

/// The stretch of time that the lanes show. It follows the cursor, and fits the loop if it can.
class TimeAxis {
 public:
  /// Glides for `seconds` towards showing both.
  void follow(Ticks cursor, Ticks extent, float seconds);
  /// While the cursor is dragged the scale must hold, and only the ends scroll.
  void keepInView(Ticks cursor, float seconds);
  /// In by so many notches of the wheel, or out if negative.
  void zoom(float notches);
  void fitAgain() { zoomed_.reset(); }
  bool settled() const { return settled_; }

  Ticks from() const { return Ticks{floorInt(from_)}; }
  Ticks to() const { return Ticks{ceilInt(from_ + span_)}; }
  float xOf(float tick, const Rect& area) const { return area.x + (tick - from_) / span_ * area.w; }
  float xOf(Ticks tick, const Rect& area) const {
    return xOf(static_cast<float>(tick.count), area);
  }
  Ticks tickAt(float x, const Rect& area) const;

 private:
  static constexpr float kLeastFit = 15 * kTicksPerSecond;

  float from_ = 0;
  float span_ = kLeastFit;
  std::optional<float> zoomed_;
  bool settled_ = true;
};

}  // namespace yesterself
