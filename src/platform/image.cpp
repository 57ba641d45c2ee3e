#include "platform/image.hpp"

#include <SDL_image.h>

#include <algorithm>
#include <cassert>
#include <string>
#include <utility>

#include "platform/platform_error.hpp"
#include "platform/surface.hpp"

namespace yesterself {
namespace {

template <class Pixel>
Pixel* surfaceRow(const SdlSurface& surface, int y) {
  return reinterpret_cast<Pixel*>(static_cast<std::byte*>(surface->pixels) +
                                  static_cast<std::ptrdiff_t>(y) * surface->pitch);
}

SdlSurface required(SdlSurface surface) {
  if (!surface) {
    throw PlatformError(std::string("cannot make a picture: ") + SDL_GetError());
  }
  return surface;
}

}  // namespace

Image::Image(PixelSize size)
    : size_{std::max(size.width, 0), std::max(size.height, 0)}, texels_(start(size_.height)) {}

Colour Image::pixel(int x, int y) const {
  const Texel texel = row(y)[x];
  const Share alpha = alphaOf(texel);
  const auto channel = [&](unsigned shift) {
    const Share value = (texel >> shift) & 0xffU;
    return static_cast<std::uint8_t>(alpha == 0 ? 0 : std::min<Share>(255, value * 255 / alpha));
  };
  return {channel(16), channel(8), channel(0), static_cast<std::uint8_t>(alpha)};
}

void Image::append(Image below) {
  if (size_.height == 0) {
    *this = std::move(below);
    return;
  }
  assert(below.width() == width());
  texels_.insert(texels_.end(), below.texels_.begin(), below.texels_.end());
  size_.height += below.height();
}

Image padded(const Image& image, int margin) { return padded(image, margin, {image.size()}); }

Image padded(const Image& image, int margin, Band band) {
  const int above = band.top == 0 ? margin : 0;
  Image larger({image.width() + 2 * margin, above + image.height() + (band.last() ? margin : 0)});
  for (int y = 0; y < image.height(); ++y) {
    std::ranges::copy(image.row(y), larger.row(y + above).begin() + margin);
  }
  return larger;
}

Image imageOf(const SdlSurface& surface) {
  const SdlSurface bytes = required(SdlSurface(
      surface ? SDL_ConvertSurfaceFormat(surface.get(), SDL_PIXELFORMAT_RGBA32, 0) : nullptr));
  Image image({bytes->w, bytes->h});
  for (int y = 0; y < image.height(); ++y) {
    const auto* colours = surfaceRow<const Colour>(bytes, y);
    std::transform(colours, colours + image.width(), image.row(y).begin(), texelOf);
  }
  return image;
}

SdlSurface surfaceOf(const Image& image) {
  SdlSurface surface = required(SdlSurface(SDL_CreateRGBSurfaceWithFormat(
      0, image.width(), image.height(), 32, SDL_PIXELFORMAT_RGBA32)));
  for (int y = 0; y < image.height(); ++y) {
    for (int x = 0; x < image.width(); ++x) {
      surfaceRow<Colour>(surface, y)[x] = image.pixel(x, y);
    }
  }
  return surface;
}

std::string pngBytes(const Image& image) {
  // SDL's memory cannot grow, and even noise takes less than five bytes a pixel.
  const auto pixels = static_cast<std::size_t>(image.width() + 1) * image.height();
  std::string bytes(pixels * 5 + 1024, '\0');
  SDL_RWops* memory = SDL_RWFromMem(bytes.data(), static_cast<int>(bytes.size()));
  const bool saved = IMG_SavePNG_RW(surfaceOf(image).get(), memory, 0) == 0;
  bytes.resize(static_cast<std::size_t>(SDL_RWtell(memory)));
  SDL_RWclose(memory);
  if (!saved) {
    throw PlatformError(std::string("cannot make the picture: ") + SDL_GetError());
  }
  return bytes;
}

}  // namespace yesterself
