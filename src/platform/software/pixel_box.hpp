#pragma once

#include <cstddef>
#include <span>

#include "platform/image.hpp"

namespace yesterself {

/// Rows of texels that belong to an image or to the window.
struct TexelRows {
  Texel* first = nullptr;
  std::ptrdiff_t stride = 0;  ///< In texels.

  Texel* row(int y) const { return first + y * stride; }
};

inline TexelRows rowsOf(Image& image) { return {image.row(0).data(), image.width()}; }

/// The part of some pixels that a mark is painted in.
struct PixelBox {
  TexelRows pixels;
  int left = 0;
  int top = 0;
  int right = 0;
  int bottom = 0;

  std::span<Texel> run(int y) const { return {pixels.row(y) + left, pixels.row(y) + right}; }
};

}  // namespace yesterself
