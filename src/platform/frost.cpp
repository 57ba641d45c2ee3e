#include "platform/frost.hpp"

#include <algorithm>

namespace yesterself {
namespace {

/// The picture is shrunk to so many rows and stretched again.
constexpr int kFrostRows = 54;

/// Of the square of `reach` about a pixel. A few samples stand for all of it.
Texel meanAround(const Image& picture, int x, int y, int reach) {
  constexpr int kSamplesAcross = 16;
  const auto along = [&](int middle, int sample, int length) {
    return std::clamp(middle - reach + 2 * reach * sample / (kSamplesAcross - 1), 0, length - 1);
  };
  // Two channels share each sum: 256 bytes fit in 16 bits.
  Texel even = 0;
  Texel odd = 0;
  for (int down = 0; down < kSamplesAcross; ++down) {
    const auto row = picture.row(along(y, down, picture.height()));
    for (int across = 0; across < kSamplesAcross; ++across) {
      const Texel texel = row[along(x, across, picture.width())];
      even += texel & 0x00ff00ffU;
      odd += (texel >> 8U) & 0x00ff00ffU;
    }
  }
  return ((even >> 8U) & 0x00ff00ffU) | (odd & 0xff00ff00U);
}

}  // namespace

void frost(Canvas& canvas, Colour tint) {
  const Image& sharp = canvas.image();
  const int cell = std::max(1, sharp.height() / kFrostRows);
  // A border of one cell keeps the stretched picture opaque up to the canvas's edges.
  Canvas small = canvas.layer({sharp.width() / cell + 3, sharp.height() / cell + 3});
  for (int y = 0; y < small.size().height; ++y) {
    for (int x = 0; x < small.size().width; ++x) {
      small.image().row(y)[x] =
          meanAround(sharp, x * cell - cell / 2, y * cell - cell / 2, cell * 3 / 2);
    }
  }
  small.fill(small.bounds(), tint);
  const auto side = static_cast<float>(cell);
  canvas.draw(small.image(), {-side, -side, small.bounds().w * side, small.bounds().h * side}, {});
}

}  // namespace yesterself
