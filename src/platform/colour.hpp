#pragma once

#include <algorithm>
#include <cstdint>

namespace yesterself {

/// sRGB with straight alpha.
struct Colour {
  std::uint8_t r = 0;
  std::uint8_t g = 0;
  std::uint8_t b = 0;
  std::uint8_t a = 255;
  constexpr bool operator==(const Colour&) const = default;
};

/// From `0xRRGGBB`.
constexpr Colour rgb(std::uint32_t hex) {
  return {static_cast<std::uint8_t>(hex >> 16U), static_cast<std::uint8_t>(hex >> 8U),
          static_cast<std::uint8_t>(hex)};
}

inline constexpr Colour kWhite = rgb(0xffffff);
inline constexpr Colour kBlack = rgb(0x000000);
inline constexpr Colour kClear{0, 0, 0, 0};

/// The colour with its alpha scaled by `opacity`, from 0 to 1.
constexpr Colour faded(Colour colour, float opacity) {
  colour.a =
      static_cast<std::uint8_t>(static_cast<float>(colour.a) * std::clamp(opacity, 0.0F, 1.0F));
  return colour;
}

/// `from` at 0, `to` at 1.
constexpr Colour mix(Colour from, Colour to, float amount) {
  const auto channel = [share = std::clamp(amount, 0.0F, 1.0F)](float a, float b) {
    return static_cast<std::uint8_t>(a + (b - a) * share);
  };
  return {channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b),
          channel(from.a, to.a)};
}

/// Its brightness in greyscale, from 0 to 255.
constexpr int lumaOf(Colour colour) {
  return (299 * colour.r + 587 * colour.g + 114 * colour.b) / 1000;
}

}  // namespace yesterself
