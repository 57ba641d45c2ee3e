#include "platform/sprites.hpp"

#include <SDL_image.h>
#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>

#include "platform/platform_error.hpp"
#include "platform/surface.hpp"
#include "platform/system/paths.hpp"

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

/// From the opening tag. Nothing unless it starts at 0 0 and is in whole numbers.
std::optional<Vec2> viewBoxSize(std::string_view tag) {
  constexpr std::string_view kStart = R"(viewBox="0 0 )";
  const std::size_t at = tag.find(kStart);
  if (at == std::string_view::npos) {
    return std::nullopt;
  }
  PixelSize size;
  const char* const end = tag.data() + tag.size();
  const char* next = std::from_chars(tag.data() + at + kStart.size(), end, size.width).ptr;
  next = *next == ' ' ? std::from_chars(next + 1, end, size.height).ptr : next;
  return *next == '"' && !rectOf(size).empty() ? std::optional{rectOf(size).size()} : std::nullopt;
}

/// The attributes that make a drawing of that size fill the band's whole, and show only the band.
std::string framingOf(Band band, Vec2 drawing) {
  const auto over = [drawing](PixelSize pixels) {
    return Vec2{rectOf(pixels).w / drawing.x, rectOf(pixels).h / drawing.y};
  };
  const Vec2 wanted = over(band.whole);
  const float given = std::max(over(band.size()).x, over(band.size()).y);
  return fmt::format(
      R"*(preserveAspectRatio="xMinYMin slice" transform="matrix({:f} 0 0 {:f} 0 {:f})")*",
      wanted.x / given, wanted.y / given, static_cast<float>(-band.top) / given);
}

Image rowsIn(const Image& whole, Band band) {
  Image part(band.size());
  for (int y = 0; y < band.rows; ++y) {
    std::ranges::copy(whole.row(band.top + y), part.row(y).begin());
  }
  return part;
}

}  // namespace

/// SDL_image has no `currentColor` and cannot stretch or crop, so all are written into the source.
Image svgImage(std::string source, Band band, Colour tint) {
  const PixelSize size = band.size();
  std::string framing = R"(preserveAspectRatio="none")";
  if (size != band.whole) {
    const std::size_t open = source.find("<svg");
    const auto tag = std::string_view(source).substr(open, source.find('>', open) - open);
    const std::optional<Vec2> drawing = viewBoxSize(tag);
    if (!drawing || tag.find("transform") != std::string_view::npos) {
      return rowsIn(svgImage(std::move(source), {band.whole}, tint), band);
    }
    framing = framingOf(band, *drawing);
  }
  constexpr std::string_view kTintWord = "currentColor";
  const std::string hex = fmt::format("#{:02x}{:02x}{:02x}", tint.r, tint.g, tint.b);
  for (auto at = source.find(kTintWord); at != std::string::npos; at = source.find(kTintWord, at)) {
    source.replace(at, kTintWord.size(), hex);
  }
  const std::size_t close = source.find('>', source.find("<svg"));
  source.insert(source[close - 1] == '/' ? close - 1 : close,
                fmt::format(R"( width="{}" height="{}" {})", size.width, size.height, framing));
  SDL_RWops* stream = SDL_RWFromConstMem(source.data(), static_cast<int>(source.size()));
  const SdlSurface surface(IMG_LoadTyped_RW(stream, SDL_TRUE, "SVG"));
  const bool asAsked = surface && surface->w == size.width && surface->h == size.height;
  return asAsked ? imageOf(surface) : Image(size);
}

Image spriteImage(std::string_view name, PixelSize size, Colour tint) {
  return spriteBand(name, {size}, tint);
}

Image spriteBand(std::string_view name, Band band, Colour tint) {
  return svgImage(spriteSource(name), band, tint);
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
