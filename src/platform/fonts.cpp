#include "platform/fonts.hpp"

#include <SDL_ttf.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <numeric>
#include <string>
#include <unordered_map>

#include "platform/platform_error.hpp"
#include "platform/surface.hpp"
#include "platform/system/late_data.hpp"
#include "platform/system/paths.hpp"
#include "text/utf8.hpp"

namespace yesterself {
namespace {

constexpr std::size_t kMostFaces = 48;
constexpr std::size_t kMostKeptWidths = 2048;
constexpr int kProbedSize = 16;
/// The main font, and then the fallbacks.
constexpr std::array<std::string_view, 3> kFontNames{"", "chinese", "japanese"};

std::string fontFile(std::string_view name) {
  return name.empty() ? "font.ttf" : "font-" + std::string(name) + ".ttf";
}

}  // namespace

struct Fonts::Face {
  struct Closer {
    void operator()(TTF_Font* font) const { TTF_CloseFont(font); }
  };

  TTF_Font* font(std::size_t index) {
    if (!fonts[index]) {
      const std::string file = sdlPath(dataFolder() / fontFile(kFontNames[index]));
      fonts[index].reset(TTF_OpenFont(file.c_str(), size));
      if (!fonts[index]) {
        throw PlatformError(file + ": cannot open the font: " + SDL_GetError());
      }
      TTF_SetFontHinting(fonts[index].get(), TTF_HINTING_LIGHT_SUBPIXEL);
    }
    return fonts[index].get();
  }

  int width(const Run& run) {
    int pixels = 0;
    TTF_SizeUTF8(font(run.font), run.text.c_str(), &pixels, nullptr);
    return pixels;
  }

  int size = 0;
  std::array<std::unique_ptr<TTF_Font, Closer>, kFontNames.size()> fonts;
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
  return *(faces_[size] = std::make_unique<Face>(Face{size}));
}

bool Fonts::has(std::string_view fallback) {
  std::error_code ignored;
  return std::filesystem::exists(dataFolder() / fontFile(fallback), ignored);
}

bool Fonts::prefer(std::string_view fallback) {
  std::vector<std::size_t> order(kFontNames.size());
  std::iota(order.begin(), order.end(), std::size_t{0});
  std::stable_partition(order.begin() + 1, order.end(),
                        [&](std::size_t font) { return kFontNames[font] == fallback; });
  if (std::exchange(order_, order) != order) {
    forgetText();
  }
  return fallback.empty() || fetchData(fontFile(fallback));
}

void Fonts::takeArrivals() {
  if (awaited_ && fetchData(fontFile(kFontNames[*awaited_]))) {
    awaited_.reset();
    forgetText();
  }
}

void Fonts::forgetText() {
  faces_.clear();
  ++edition_;
}

bool Fonts::canDraw(char32_t letter) { return fontFor(letter).has_value(); }

std::optional<std::size_t> Fonts::fontFor(char32_t letter) {
  for (const std::size_t font : order_) {
    const bool isOpen = font == 0 || face(kProbedSize).fonts[font];
    if (!isOpen && !has(kFontNames[font])) {
      continue;
    }
    if (!isOpen && !fetchData(fontFile(kFontNames[font]))) {
      awaited_ = font;
      break;
    }
    if (TTF_GlyphIsProvided32(face(kProbedSize).font(font), letter) != 0) {
      return font;
    }
  }
  return std::nullopt;
}

std::vector<Fonts::Run> Fonts::runsOf(std::string_view text) {
  constexpr char32_t kFirstUnsure = 0xA0;
  std::vector<Run> runs;
  while (!text.empty()) {
    const std::string_view letter = firstCharacters(text, 1);
    const char32_t point = firstCodePoint(letter);
    const std::size_t font = point < kFirstUnsure ? 0 : fontFor(point).value_or(0);
    if (runs.empty() || runs.back().font != font) {
      runs.push_back({font});
    }
    runs.back().text += letter;
    text.remove_prefix(letter.size());
  }
  return runs;
}

int Fonts::width(std::string_view text, int size) {
  std::string key(text);
  if (const auto known = face(size).widths.find(key); known != face(size).widths.end()) {
    return known->second;
  }
  int total = 0;
  for (const Run& run : runsOf(text)) {
    total += face(size).width(run);
  }
  Face& sized = face(size);
  if (sized.widths.size() == kMostKeptWidths) {
    sized.widths.clear();
  }
  return sized.widths[std::move(key)] = total;
}

int Fonts::charactersWithin(std::string_view text, int size, int width) {
  int total = 0;
  for (const Run& run : runsOf(text)) {
    if (width <= 0) {
      break;
    }
    int count = 0;
    TTF_MeasureUTF8(face(size).font(run.font), run.text.c_str(), width, nullptr, &count);
    total += count;
    width -= face(size).width(run);
  }
  return total;
}

float Fonts::middle(int size) {
  TTF_Font* font = face(size).font(0);
  int capitalHeight = 0;
  TTF_GlyphMetrics32(font, 'H', nullptr, nullptr, nullptr, &capitalHeight, nullptr);
  return static_cast<float>(TTF_FontAscent(font)) - static_cast<float>(capitalHeight) / 2;
}

Image Fonts::line(std::string_view text, int size) {
  const std::vector<Run> runs = runsOf(text);
  Face& sized = face(size);
  const auto imageOfRun = [&](const Run& run) {
    const SdlSurface drawn(
        TTF_RenderUTF8_Blended(sized.font(run.font), run.text.c_str(), {255, 255, 255, 255}));
    return drawn ? imageOf(drawn) : Image();  // SDL refuses text that has no width.
  };
  if (runs.size() == 1 && runs.front().font == 0) {
    return imageOfRun(runs.front());
  }
  std::vector<Image> parts;
  int length = 0;
  for (const Run& run : runs) {
    length += parts.emplace_back(imageOfRun(run)).width();
  }
  // All stand on the main font's baseline.
  Image whole({length, TTF_FontHeight(sized.font(0))});
  int left = 0;
  for (std::size_t index = 0; index < runs.size(); ++index) {
    const Image& part = parts[index];
    const int top = TTF_FontAscent(sized.font(0)) - TTF_FontAscent(sized.font(runs[index].font));
    for (int y = std::max(0, top); y < std::min(whole.height(), top + part.height()); ++y) {
      std::ranges::copy(part.row(y - top), whole.row(y).begin() + left);
    }
    left += part.width();
  }
  return whole;
}

const Picture& Fonts::picture(std::string_view text, int size) {
  return lines_.get({text, edition_ << 32U | static_cast<std::uint64_t>(size)}, {},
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
