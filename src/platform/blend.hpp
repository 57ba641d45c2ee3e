#pragma once

#include <cstdint>
#include <span>

#include "platform/image.hpp"

// The arithmetic under all drawing. Two channels share each multiplication.

namespace yesterself {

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

constexpr Texel laidOver(Texel top, Texel under) {
  return top + dimmed(under, kWholeShare - alphaOf(top));
}

constexpr Texel texelOf(Colour colour) {
  const Texel solid = (Texel{colour.r} << 16U) | (Texel{colour.g} << 8U) | colour.b;
  return dimmed(solid, colour.a + 1U) | (Texel{colour.a} << 24U);
}

void blendRun(std::span<Texel> target, Texel texel);
/// `source` is as long as `target`.
void blendRun(std::span<Texel> target, const Texel* source, Share opacity);
void stencilRun(std::span<Texel> target, const Texel* mask, Texel texel);
/// For opaque texels.
void drainRun(std::span<Texel> target, Texel tint, Share amount);

/// The whole pixels that a rectangle touches, inside a clip.
struct PixelBox {
  int left = 0;
  int top = 0;
  int right = 0;
  int bottom = 0;

  PixelBox(const Rect& area, const Rect& clip) {
    if (const Rect shown = intersection(area, clip); shown.w > 0 && shown.h > 0) {
      left = floorInt(shown.x);
      top = floorInt(shown.y);
      right = ceilInt(shown.right());
      bottom = ceilInt(shown.bottom());
    }
  }
  std::span<Texel> run(Image& image, int y) const {
    return image.row(y).subspan(left, right - left);
  }
};

inline Vec2 snapped(Vec2 point) { return {std::floor(point.x + 0.5F), std::floor(point.y + 0.5F)}; }

}  // namespace yesterself
