#pragma once

#include <string_view>

#include "platform/image_cache.hpp"

namespace yesterself {

/// The art, rasterised for each size and tint that is asked for. A result holds until the next
/// call.
class Sprites {
 public:
  /// `assets/art/NAME.svg`, with `tint` for its `currentColor`.
  const Image& get(std::string_view name, PixelSize size, Colour tint);
  /// A spot whose alpha fades from the middle.
  const Image& glow(int radius);

 private:
  ImageCache images_{std::size_t{32} << 20U};
};

}  // namespace yesterself
