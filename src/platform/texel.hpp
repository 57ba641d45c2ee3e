#pragma once

#include <algorithm>
#include <cstdint>

#include "platform/colour.hpp"

// The arithmetic under all drawing. Two channels share each multiplication.

namespace yesterself {

/// `0xAARRGGBB`, with the colour already multiplied by the alpha. One with no alpha adds light.
using Texel = std::uint32_t;
inline constexpr Texel kWhiteTexel = 0xffffffffU;

/// A share of a texel, from 0 to `kWholeShare`.
using Share = std::uint32_t;
inline constexpr Share kWholeShare = 256;

constexpr Share alphaOf(Texel texel) { return texel >> 24U; }
/// Widens 0 to 255 into 0 to 256, so that opaque stays exact.
constexpr Share shareOfAlpha(std::uint32_t alpha) { return alpha + (alpha >> 7U); }
constexpr Share shareOf(float amount) {
  return static_cast<Share>(std::clamp(amount, 0.0F, 1.0F) * static_cast<float>(kWholeShare));
}

constexpr Texel dimmed(Texel texel, Share share) {
  constexpr Texel kEven = 0x00ff00ffU;
  return ((((texel & kEven) * share) >> 8U) & kEven) | ((((texel >> 8U) & kEven) * share) & ~kEven);
}

/// `from` at 0, `to` at `kWholeShare`. Between two that are alike it is exact.
constexpr Texel between(Texel from, Texel to, Share share) {
  constexpr Texel kEven = 0x00ff00ffU;
  const auto sum = [share](Texel a, Texel b) {
    return (a & kEven) * (kWholeShare - share) + (b & kEven) * share + 0x00800080U;
  };
  return ((sum(from, to) >> 8U) & kEven) | (sum(from >> 8U, to >> 8U) & ~kEven);
}

constexpr Texel laidOver(Texel top, Texel under) {
  return top + dimmed(under, kWholeShare - alphaOf(top));
}

/// A quick measure of brightness, from 0 to 255.
constexpr Share greyOf(Texel texel) {
  return (((texel >> 16U) & 0xffU) + ((texel >> 7U) & 0x1feU) + (texel & 0xffU)) / 4;
}

constexpr Texel texelOf(Colour colour) {
  const Texel solid = (Texel{colour.r} << 16U) | (Texel{colour.g} << 8U) | colour.b;
  return dimmed(solid, colour.a + 1U) | (Texel{colour.a} << 24U);
}

}  // namespace yesterself
