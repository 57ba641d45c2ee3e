#include "platform/fonts.hpp"

#include <SDL_ttf.h>

#include <algorithm>
#include <cstdint>
#include <string>
#include <unordered_map>

#include "platform/paths.hpp"
#include "platform/platform_error.hpp"
#include "platform/surface.hpp"

namespace yesterself {
namespace {

constexpr std::size_t kMostFaces = 48;
constexpr std::size_t kMostKeptWidths = 2048;

}  // namespace

struct Fonts::Face {
  std::unique_ptr<TTF_Font, void (*)(TTF_Font*)> font;
  std::unordered_map<std::string, int> widths;
};

Fonts::Fonts() { TTF_Init(); }

Fonts::~Fonts() {
  faces_.clear();
  TTF_Quit();
}

Fonts::Face& Fonts::face(int size) {
  if (const auto found = faces_.find(size); found != faces_.end()) {
    return *found->second;
  }
  if (faces_.size() == kMostFaces) {
    faces_.clear();
  }
  const std::string file = sdlPath(dataFolder() / "font.ttf");
  Face opened{{TTF_OpenFont(file.c_str(), size), TTF_CloseFont}, {}};
  if (!opened.font) {
    throw PlatformError(file + ": cannot open the font: " + SDL_GetError());
  }
  TTF_SetFontHinting(opened.font.get(), TTF_HINTING_LIGHT_SUBPIXEL);
  return *(faces_[size] = std::make_unique<Face>(std::move(opened)));
}

int Fonts::width(std::string_view text, int size) {
  Face& sized = face(size);
  if (sized.widths.size() == kMostKeptWidths) {
    sized.widths.clear();
  }
  const auto [entry, fresh] = sized.widths.try_emplace(std::string(text));
  if (fresh) {
    TTF_SizeUTF8(sized.font.get(), entry->first.c_str(), &entry->second, nullptr);
  }
  return entry->second;
}

int Fonts::charactersWithin(std::string_view text, int size, int width) {
  int count = 0;
  if (width > 0) {
    TTF_MeasureUTF8(face(size).font.get(), std::string(text).c_str(), width, nullptr, &count);
  }
  return count;
}

float Fonts::middle(int size) {
  TTF_Font* font = face(size).font.get();
  int capitalHeight = 0;
  TTF_GlyphMetrics32(font, 'H', nullptr, nullptr, nullptr, &capitalHeight, nullptr);
  return static_cast<float>(TTF_FontAscent(font)) - static_cast<float>(capitalHeight) / 2;
}

Image Fonts::line(std::string_view text, int size) {
  const SdlSurface drawn(TTF_RenderUTF8_Blended(face(size).font.get(), std::string(text).c_str(),
                                                {255, 255, 255, 255}));
  return drawn ? imageOf(drawn) : Image();  // SDL refuses text that has no width.
}

const Picture& Fonts::picture(std::string_view text, int size) {
  return lines_.get({text, static_cast<std::uint64_t>(size)}, {},
                    [&](PixelSize /*any*/) { return line(text, size); });
}

Image Fonts::digits(int size) {
  const int cell = digitCell(size);
  const int top = nearestInt(static_cast<float>(cell) / 2 - middle(size));
  Image strip({10 * cell, cell});
  for (int digit = 0; digit < 10; ++digit) {
    const Image figure = line(std::to_string(digit), size);
    const int shown = std::min(figure.width(), cell);
    const int left = digit * cell + (cell - shown) / 2;
    for (int y = std::max(0, top); y < std::min(cell, top + figure.height()); ++y) {
      std::ranges::copy(figure.row(y - top).first(shown), strip.row(y).begin() + left);
    }
  }
  return strip;
}

}  // namespace yesterself
