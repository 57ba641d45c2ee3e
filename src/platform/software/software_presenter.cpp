#include <SDL.h>

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <memory>
#include <string>

#include "platform/gpu/card.hpp"
#include "platform/platform_error.hpp"
#include "platform/presenter.hpp"
#include "platform/software/coarseness.hpp"
#include "platform/software/software_painter.hpp"

namespace yesterself {
namespace {

int pitchOf(const Image& image) { return static_cast<int>(image.row(0).size_bytes()); }

/// Each texel becomes a square of `factor` pixels.
void enlarge(const Image& image, int factor, TexelRows target, PixelSize size) {
  const int width = std::min(size.width, image.width() * factor);
  for (int y = 0; y < std::min(size.height, image.height() * factor); ++y) {
    Texel* row = target.row(y);
    if (y % factor != 0) {
      std::copy_n(target.row(y - 1), width, row);
      continue;
    }
    for (int first = 0; first < factor; ++first) {
      const Texel* texel = image.row(y / factor).data();
      for (int x = first; x < width; x += factor) {
        row[x] = *texel++;
      }
    }
  }
}

void keepSize(Image& image, PixelSize size) {
  if (image.size() != size) {
    image = Image(size);
  }
}

class SoftwarePresenter : public Presenter {
 public:
  int coarseness() const override { return coarseness_.factor(); }

 protected:
  void paint(const DrawList& frame, TexelRows target) {
    const auto start = std::chrono::steady_clock::now();
    painter_.paint(frame, target);
    coarseness_.record(size(), std::chrono::steady_clock::now() - start);
  }

  const Image& painted(const DrawList& frame) {
    keepSize(image_, frame.size);
    paint(frame, rowsOf(image_));
    return image_;
  }

 private:
  SoftwarePainter painter_;
  Coarseness coarseness_;
  Image image_;
};

class TexturePresenter : public SoftwarePresenter {
 public:
  explicit TexturePresenter(const Card& card) : card_(card) {}

  PixelSize size() const override { return card_.outputSize(); }

  void show(const DrawList& frame) override {
    if (!texture_ || textureSize_ != frame.size) {
      texture_.reset(SDL_CreateTexture(card_.renderer(), SDL_PIXELFORMAT_RGB888,
                                       SDL_TEXTUREACCESS_STREAMING, frame.size.width,
                                       frame.size.height));
      checkCard(texture_ ? SDL_SetTextureScaleMode(texture_.get(), SDL_ScaleModeLinear) : -1);
      textureSize_ = frame.size;
    }
    const SDL_Rect area{0, 0, frame.size.width * coarseness(), frame.size.height * coarseness()};
    const Image& image = painted(frame);
    checkCard(SDL_UpdateTexture(texture_.get(), nullptr, image.row(0).data(), pitchOf(image)));
    checkCard(SDL_RenderCopy(card_.renderer(), texture_.get(), nullptr, &area));
    SDL_RenderPresent(card_.renderer());
  }

 private:
  const Card& card_;
  SdlTexture texture_;
  PixelSize textureSize_;
};

class SurfacePresenter : public SoftwarePresenter {
 public:
  explicit SurfacePresenter(SDL_Window* window) : window_(window) {}

  PixelSize size() const override {
    const SDL_Surface& screen = surface();
    return {screen.w, screen.h};
  }

  void show(const DrawList& frame) override {
    const SDL_Surface& screen = surface();
    const Uint32 format = screen.format->format;
    if (format == SDL_PIXELFORMAT_RGB888 || format == SDL_PIXELFORMAT_ARGB8888) {
      paintWhole(frame, {static_cast<Texel*>(screen.pixels),
                         screen.pitch / static_cast<std::ptrdiff_t>(sizeof(Texel))});
    } else {
      keepSize(unconverted_, size());
      paintWhole(frame, rowsOf(unconverted_));
      SDL_ConvertPixels(screen.w, screen.h, SDL_PIXELFORMAT_RGB888, unconverted_.row(0).data(),
                        pitchOf(unconverted_), format, screen.pixels, screen.pitch);
    }
    SDL_UpdateWindowSurface(window_);
  }

 private:
  const SDL_Surface& surface() const {
    const SDL_Surface* screen = SDL_GetWindowSurface(window_);
    if (screen == nullptr) {
      throw PlatformError(std::string("cannot draw in the window: ") + SDL_GetError());
    }
    return *screen;
  }

  void paintWhole(const DrawList& frame, TexelRows target) {
    if (frame.size == size()) {
      paint(frame, target);
    } else {
      const int factor = coarseness();
      enlarge(painted(frame), factor, target, size());
    }
  }

  SDL_Window* window_;
  Image unconverted_;
};

}  // namespace

std::unique_ptr<Presenter> softwarePresenter(const Card& card) {
  return std::make_unique<TexturePresenter>(card);
}

std::unique_ptr<Presenter> softwarePresenter(SDL_Window* window) {
  return std::make_unique<SurfacePresenter>(window);
}

}  // namespace yesterself
