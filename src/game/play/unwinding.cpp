#include "game/play/unwinding.hpp"

#include <algorithm>

#include "platform/rect.hpp"

namespace yesterself {

bool Unwinding::update(Timeline& timeline, Shuttle& shuttle, float seconds) {
  constexpr float kBreathSeconds = 0.5F;
  constexpr float kRunBackSeconds = 2.8F;
  age_ += seconds;
  if (age_ < kBreathSeconds) {
    return true;
  }
  // Slow at both ends, so that the robot is seen to leave the pod and to come back to it.
  const float share = std::min(1.0F, (age_ - kBreathSeconds) / kRunBackSeconds);
  const float eased = share * share * (3 - 2 * share);
  const auto length = static_cast<float>(end_.count);
  timeline.seek(Ticks{nearestInt(length * (1 - eased))});
  const float slope = 6 * share * (1 - share);
  shuttle.poseRewind(std::max(0.25F, slope * length / kTicksPerSecond / kRunBackSeconds));
  return share < 1;
}

}  // namespace yesterself
