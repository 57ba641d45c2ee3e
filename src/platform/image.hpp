#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "platform/colour.hpp"
#include "platform/rect.hpp"
#include "platform/texel.hpp"

namespace yesterself {

/// Some whole rows of a picture.
struct Band {
  PixelSize whole;
  int top = 0;
  int rows = whole.height;

  PixelSize size() const { return {whole.width, rows}; }
  bool last() const { return top + rows >= whole.height; }
};

/// A picture in memory. A new one is transparent.
class Image {
 public:
  Image() = default;
  explicit Image(PixelSize size);

  PixelSize size() const { return size_; }
  int width() const { return size_.width; }
  int height() const { return size_.height; }
  std::size_t bytes() const { return texels_.size() * sizeof(Texel); }

  std::span<Texel> row(int y) { return {texels_.data() + start(y), start(1)}; }
  std::span<const Texel> row(int y) const { return {texels_.data() + start(y), start(1)}; }
  Colour pixel(int x, int y) const;

  /// Puts it underneath. It must be as wide, unless this has no rows yet.
  void append(Image below);

  bool operator==(const Image&) const = default;

 private:
  std::size_t start(int y) const { return static_cast<std::size_t>(y) * size_.width; }

  PixelSize size_;
  std::vector<Texel> texels_;
};

/// With `margin` more pixels on each side, which are transparent.
Image padded(const Image& image, int margin);
/// The same for an image of that band, which gets none where it meets another.
Image padded(const Image& image, int margin, Band band);

/// What a PNG file of it holds.
std::string pngBytes(const Image& image);

}  // namespace yesterself
