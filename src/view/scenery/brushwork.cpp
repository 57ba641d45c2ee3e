#include "view/scenery/brushwork.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <utility>
#include <vector>

#include "view/easing.hpp"
#include "view/theme.hpp"

namespace yesterself {
namespace {

constexpr int kBrushSide = 256;
constexpr float kBrushTexelsPerTile = 40;
/// While the camera zooms, pictures are painted for tiles of a multiple of this many pixels.
constexpr float kZoomingStep = 16;

/// How much each place of a repeating square is lightened, or darkened if negative.
std::vector<std::int16_t> paintBrushSquare() {
  constexpr int kStrokes = 2200;
  constexpr float kStrength = 26;
  std::vector<std::int16_t> square(std::size_t{kBrushSide} * kBrushSide);
  for (int stroke = 0; stroke < kStrokes; ++stroke) {
    const int left = floorInt(scatter(stroke, 1) * kBrushSide);
    const int top = floorInt(scatter(stroke, 2) * kBrushSide) + kBrushSide;
    const int length = 7 + floorInt(scatter(stroke, 3) * 16);
    const int rise = floorInt(scatter(stroke, 4) * 5) + 1;
    const int tone = nearestInt((scatter(stroke, 5) - 0.5F) * kStrength);
    for (int along = 0; along < length; ++along) {
      const int width = std::min({along + 1, length - along, 4});
      for (int across = 0; across < width; ++across) {
        const int y = (top + across - along * rise / 8) % kBrushSide;
        std::int16_t& place = square[y * kBrushSide + (left + along) % kBrushSide];
        place = static_cast<std::int16_t>((place + 2 * tone) / 3);
      }
    }
  }
  return square;
}

}  // namespace

void addBrushMarks(Image& image, float tileSize, int top) {
  static const std::vector<std::int16_t> square = paintBrushSquare();
  const std::int64_t step = nearestInt(256 * kBrushTexelsPerTile / std::max(tileSize, 1.0F));
  const int width = image.width();
  for (int y = 0; y < image.height(); ++y) {
    const std::int16_t* tones = &square[((top + y) * step >> 8) % kBrushSide * kBrushSide];
    Texel* row = image.row(y).data();
    for (int x = 0; x < width; ++x) {
      const int tone = tones[(x * step >> 8) % kBrushSide];
      const Texel alpha = row[x] >> 24U;
      if (alpha != 0) {
        row[x] = tone < 0 ? between(row[x], alpha << 24U, static_cast<Share>(-tone))
                          : between(row[x], alpha * 0x01010101U, static_cast<Share>(tone / 2));
      }
    }
  }
}

void addHaze(Image& image, Colour haze) {
  const Texel solid = texelOf({haze.r, haze.g, haze.b});
  for (int y = 0; haze.a > 0 && y < image.height(); ++y) {
    for (Texel& texel : image.row(y)) {
      if (texel != 0) {
        texel = between(texel, dimmed(solid, shareOfAlpha(alphaOf(texel))), haze.a);
      }
    }
  }
}

Image mirrored(Image image) {
  for (int y = 0; y < image.height(); ++y) {
    std::ranges::reverse(image.row(y));
  }
  return image;
}

Picture keptPicture(const Pen& pen, const ThemePicture& picture, Finish finish) {
  const float exact = pen.tileSize();
  const float tileSize =
      exact == std::floor(exact) ? exact : std::ceil(exact / kZoomingStep) * kZoomingStep;
  // Themes are never dropped, so a picture's address names it.
  const std::uint64_t variant = std::uint64_t{reinterpret_cast<std::uintptr_t>(&picture)} ^
                                (texelOf(finish.haze) * 0x9e3779b97f4a7c15U);
  const PixelSize size = wholeSize(Vec2{picture.width, picture.height} * tileSize);
  return pen.canvas().art().get(
      {finish.mirrored ? "mirrored" : "themed", variant}, size, [&](Band band) {
        Image image = imageOf(picture, band);
        addHaze(image, finish.haze);
        addBrushMarks(image, tileSize * (rectOf(band.whole).h / rectOf(size).h), band.top);
        return finish.mirrored ? mirrored(std::move(image)) : image;
      });
}

}  // namespace yesterself
