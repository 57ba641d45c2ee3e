#include "platform/sprites.hpp"

#include <SDL_image.h>
#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <span>
#include <string>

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

}  // namespace

/// SDL_image has no `currentColor` and cannot stretch, so both are written into the source.
Image svgImage(std::string source, PixelSize size, Colour tint) {
  constexpr std::string_view kTintWord = "currentColor";
  const std::string hex = fmt::format("#{:02x}{:02x}{:02x}", tint.r, tint.g, tint.b);
  for (auto at = source.find(kTintWord); at != std::string::npos; at = source.find(kTintWord, at)) {
    source.replace(at, kTintWord.size(), hex);
  }
  const std::size_t close = source.find('>', source.find("<svg"));
  source.insert(source[close - 1] == '/' ? close - 1 : close,
                fmt::format(R"( width="{}" height="{}" preserveAspectRatio="none")", size.width,
                            size.height));
  SDL_RWops* stream = SDL_RWFromConstMem(source.data(), static_cast<int>(source.size()));
  const SdlSurface surface(IMG_LoadTyped_RW(stream, SDL_TRUE, "SVG"));
  const bool asAsked = surface && surface->w == size.width && surface->h == size.height;
  return asAsked ? imageOf(surface) : Image(size);
}

Image spriteImage(std::string_view name, PixelSize size, Colour tint) {
  return svgImage(spriteSource(name), size, tint);
}

Image glowImage(int radius) {
  Image spot({2 * radius, 2 * radius});
  for (int y = 0; y < radius; ++y) {
    const std::span<Texel> row = spot.row(radius + y);
    for (int x = 0; x < radius; ++x) {
      const float away = lengthOf(vec2(x, y) + Vec2{0.5F, 0.5F});
      const float near = std::max(0.0F, 1 - away / static_cast<float>(radius));
      row[radius + x] = row[radius - 1 - x] =
          dimmed(kWhiteTexel, shareOf(near * near * (2 - near)));
    }
    std::ranges::copy(row, spot.row(radius - 1 - y).begin());
  }
  return spot;
}

}  // namespace yesterself
