#pragma once

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <numbers>
#include <span>
#include <utility>
#include <vector>

#include <string>
#include "audio/performance.hpp"
#include "platform/devices/speaker.hpp"

namespace yesterself {

using Samples = std::span<const float>;

inline std::filesystem::path soundAssets() { return YESTERSELF_SOURCE_DIR "/assets"; }

/// One of the files that ogg/make.sh writes.
inline std::filesystem::path oggSample(const std::string& name) {
  return YESTERSELF_SOURCE_DIR "/tests/audio/ogg/" + name + ".ogg";
}

/// Side 0 is the left.
inline std::vector<float> sideOf(Samples stereo, std::size_t side) {
  std::vector<float> mono;
  for (std::size_t i = side; i < stereo.size(); i += 2) {
    mono.push_back(stereo[i]);
  }
  return mono;
}

inline float peakOf(Samples samples) {
  float peak = 0;
  for (const float sample : samples) {
    peak = std::max(peak, std::abs(sample));
  }
  return peak;
}

/// A click is a large step from one sample to the next.
inline float steepestStep(Samples mono) {
  float steepest = 0;
  for (std::size_t i = 1; i < mono.size(); ++i) {
    steepest = std::max(steepest, std::abs(mono[i] - mono[i - 1]));
  }
  return steepest;
}

/// The amplitude of one frequency in samples at the mixer's rate.
inline double strengthAt(Samples mono, double hertz) {
  double real = 0;
  double imaginary = 0;
  for (std::size_t i = 0; i < mono.size(); ++i) {
    const double angle =
        2 * std::numbers::pi * hertz * static_cast<double>(i) / Speaker::kSampleRate;
    real += mono[i] * std::cos(angle);
    imaginary += mono[i] * std::sin(angle);
  }
  return 2 * std::hypot(real, imaginary) / static_cast<double>(mono.size());
}

}  // namespace yesterself
