#include "audio/mastering.hpp"

#include <algorithm>
#include <cmath>

#include "platform/devices/speaker.hpp"

namespace yesterself {
namespace {

/// Samples. Primes, so that the echoes never line up.
constexpr auto kReflectionDelays = std::to_array({1117, 1429, 1801, 2203, 2663, 3119, 3613, 4201});
constexpr float kReverberationSeconds = 1.7F;
constexpr float kWetGain = 0.09F;
constexpr float kWallBrightness = 0.6F;
constexpr float kLimiterRecovery = 4.0F / Speaker::kSampleRate;
/// After this much silence the tail is gone, and a paused game does no more work here.
constexpr int kRestingFrames = 3 * Speaker::kSampleRate;

}  // namespace

Mastering::Mastering() : quietFrames_(kRestingFrames) {
  for (std::size_t i = 0; i < reflections_.size(); ++i) {
    const float seconds = static_cast<float>(kReflectionDelays[i]) / Speaker::kSampleRate;
    reflections_[i] = {.line = std::vector<float>(kReflectionDelays[i]),
                       .feedback = std::pow(0.001F, seconds / kReverberationSeconds)};
  }
}

void Mastering::apply(std::span<float> stereo) {
  for (std::size_t i = 0; i + 1 < stereo.size(); i += 2) {
    float& left = stereo[i];
    float& right = stereo[i + 1];
    quietFrames_ = left == 0 && right == 0 ? std::min(quietFrames_ + 1, kRestingFrames) : 0;
    if (quietFrames_ == kRestingFrames) {
      continue;
    }
    reverberate(left, right);
    const float peak = std::max({std::abs(left), std::abs(right), kCeiling});
    gain_ = std::min(gain_ + (1 - gain_) * kLimiterRecovery, kCeiling / peak);
    left *= gain_;
    right *= gain_;
  }
}

/// A feedback delay network: each line feeds all the others, through a Householder reflection.
void Mastering::reverberate(float& left, float& right) {
  const float dry = (left + right) / 2;
  float shared = 0;
  for (Reflection& reflection : reflections_) {
    reflection.dulled += (reflection.line[reflection.at] - reflection.dulled) * kWallBrightness;
    shared += reflection.dulled * 2 / static_cast<float>(reflections_.size());
  }
  for (std::size_t i = 0; i < reflections_.size(); ++i) {
    Reflection& reflection = reflections_[i];
    (i % 2 == 0 ? left : right) += reflection.dulled * kWetGain;
    reflection.line[reflection.at] =
        (reflection.dulled - shared) * reflection.feedback + (i % 4 < 2 ? dry : -dry);
    reflection.at = reflection.at + 1 == reflection.line.size() ? 0 : reflection.at + 1;
  }
}

}  // namespace yesterself
