#include "platform/sprites.hpp"

#include <SDL_image.h>
#include <fmt/format.h>

#include <memory>
#include <string>

#include "platform/blend.hpp"
#include "platform/paths.hpp"
#include "platform/platform_error.hpp"
#include "platform/surface.hpp"

namespace yesterself {
namespace {

std::string spriteSource(std::string_view name) {
  const std::string file = sdlPath(dataFolder() / "assets" / "art" / name) + ".svg";
  const std::unique_ptr<void, void (*)(void*)> text(SDL_LoadFile(file.c_str(), nullptr), SDL_free);
  std::string source = text ? static_cast<const char*>(text.get()) : "";
  if (source.find('>', source.find("<svg")) == std::string::npos) {
    throw PlatformError(file + ": this piece of the game's art is missing or damaged");
  }
  return source;
}

/// SDL_image has no `currentColor` and cannot stretch, so both are written into the source.
Image rasterised(std::string source, PixelSize size, Colour tint) {
  constexpr std::string_view kTintWord = "currentColor";
  const std::string hex = fmt::format("#{:02x}{:02x}{:02x}", tint.r, tint.g, tint.b);
  for (auto at = source.find(kTintWord); at != std::string::npos; at = source.find(kTintWord, at)) {
    source.replace(at, kTintWord.size(), hex);
  }
  source.insert(source.find('>', source.find("<svg")),
                fmt::format(R"( width="{}" height="{}" preserveAspectRatio="none")", size.width,
                            size.height));
  SDL_RWops* stream = SDL_RWFromConstMem(source.data(), static_cast<int>(source.size()));
  return imageOf(SdlSurface(IMG_LoadTyped_RW(stream, SDL_TRUE, "SVG")));
}

Image glowSpot(int radius) {
  Image spot({2 * radius, 2 * radius});
  for (int y = 0; y < spot.height(); ++y) {
    for (int x = 0; x < spot.width(); ++x) {
      const Vec2 offset = (vec2(x - radius, y - radius) + Vec2{0.5F, 0.5F});
      const float near = std::max(0.0F, 1 - lengthOf(offset) / static_cast<float>(radius));
      spot.row(y)[x] = texelOf(faded(kWhite, near * near * (2 - near)));
    }
  }
  return spot;
}

}  // namespace

const Image& Sprites::get(std::string_view name, PixelSize size, Colour tint) {
  tint.a = 255;
  return images_.get(fmt::format("{} {} {} {:x}", name, size.width, size.height, texelOf(tint)),
                     [&] { return rasterised(spriteSource(name), size, tint); });
}

const Image& Sprites::glow(int radius) {
  return images_.get(std::to_string(radius), [&] { return glowSpot(radius); });
}

}  // namespace yesterself
