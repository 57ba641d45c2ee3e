#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "platform/rect.hpp"
#include "sim/units.hpp"

// Animation keeps no state: everything that moves is one of these curves applied to inner time.

namespace yesterself {

constexpr float inSeconds(Ticks ticks) { return static_cast<float>(ticks.count) / kTicksPerSecond; }

constexpr float clamp01(float value) { return std::clamp(value, 0.0F, 1.0F); }

constexpr float easeOut(float share) {
  const float left = 1 - clamp01(share);
  return 1 - left * left * left;
}

constexpr float easeInOut(float share) {
  share = clamp01(share);
  return share * share * (3 - 2 * share);
}

/// From 1 at age 0 down to 0 at `life`, and 0 outside that time.
constexpr float fadeOver(float age, float life) { return age < 0 ? 0 : clamp01(1 - age / life); }

/// From -1 to 1 and back once a turn.
inline float swing(float turns) { return std::sin(turns * kFullTurn); }

/// The part after the point: from 0 up to 1, again and again.
inline float cycleOf(float turns) { return turns - std::floor(turns); }

/// A number from 0 up to 1 that looks random, and is always the same for the same arguments.
constexpr float scatter(int a, int b = 0, int c = 0) {
  std::uint32_t bits = 0x9e3779b9U;
  for (const int part : {a, b, c}) {
    bits = (bits ^ static_cast<std::uint32_t>(part)) * 0x85ebca6bU;
    bits = (bits ^ (bits >> 15U)) * 0xc2b2ae35U;
    bits ^= bits >> 13U;
  }
  return static_cast<float>(bits >> 8U) / static_cast<float>(1U << 24U);
}

}  // namespace yesterself
