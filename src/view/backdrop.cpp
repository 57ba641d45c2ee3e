#include "view/backdrop.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <string>
#include <utility>

#include "platform/software/software_painter.hpp"
#include "view/easing.hpp"
#include "view/pen.hpp"
#include "view/scenery/brushwork.hpp"
#include "view/scenery/weather.hpp"
#include "view/theme.hpp"

namespace yesterself {
namespace {

constexpr float kSkylineShare = 0.66F;  ///< Of the backdrop's height.
constexpr float kSkylineParallax = 0.2F;
constexpr float kCloseSkyScale = 1.25F;
/// Pictures are drawn for a backdrop of so many tiles from top to bottom.
constexpr float kBackdropTiles = 16;

/// The distance may be a little soft, and a larger picture would be slow to paint.
constexpr float kTallestPainted = 1080;

PixelSize paintedSize(Vec2 size, const Backdrop& backdrop) {
  return wholeSize(size * std::min(1.0F, kTallestPainted / backdrop.usualSize.y));
}

/// The sky's picture covers `area`.
Rect skyPictureIn(const Theme& theme, const Rect& area, SkyHanging hanging) {
  const ThemePicture& sky = theme.file->sky;
  // A picture of an absurd shape is squeezed, so that it never needs a huge image.
  const Vec2 tiles{std::clamp(sky.width / sky.height, 0.5F, 4.0F), 1};
  const Vec2 size =
      tiles * (std::max(area.w / tiles.x, area.h / tiles.y) * (hanging.close ? kCloseSkyScale : 1));
  return {area.x + (area.w - size.x) / 2, area.y + (area.h - size.y) * hanging.raised, size.x,
          size.y};
}

/// The sky's gradient, with a little noise against banding.
Image skyWash(const Theme& theme, PixelSize size) {
  constexpr int kShades = 1024;
  constexpr int kGrainSide = 64;
  constexpr int kGrainShades = 12;
  std::array<Texel, kShades + kGrainShades> air{};
  for (std::size_t shade = 0; shade < air.size(); ++shade) {
    const float down = (static_cast<float>(shade) - kGrainShades / 2.0F) / kShades;
    air[shade] = texelOf(down < 0.5F ? mix(theme.skyTop, theme.skyMiddle, down * 2)
                                     : mix(theme.skyMiddle, theme.horizon, (down - 0.5F) * 2.1F));
  }
  Image sky(size);
  for (int y = 0; y < size.height; ++y) {
    std::array<Texel, kGrainSide> grain{};
    for (int x = 0; x < kGrainSide; ++x) {
      grain[x] = air[y * kShades / size.height + floorInt(kGrainShades * scatter(x, y))];
    }
    Texel* row = sky.row(y).data();
    for (int x = 0; x < size.width; ++x) {
      row[x] = grain[x % kGrainSide];
    }
  }
  return sky;
}

void paintRays(Canvas& sky, const Theme& theme) {
  const Rect area = sky.bounds();
  for (int ray = 0; ray < 4; ++ray) {
    const float start = area.w * (0.17F + 0.2F * static_cast<float>(ray) + 0.06F * scatter(ray, 5));
    const float width = area.h * (0.07F + 0.09F * scatter(ray, 6));
    for (int y = 0; y < sky.size().height; ++y) {
      const float down = static_cast<float>(y) / area.h;
      sky.fill({start - 0.36F * area.h * down, area.h * down, width * (1 + down), 1},
               faded(theme.light, 0.05F * (1 - down)));
    }
  }
}

/// `tint` is its `currentColor`.
void paintScenery(Canvas& canvas, const ThemePicture& picture, const Rect& area, Colour tint) {
  canvas.draw(Picture(imageOf(picture, {wholeSize(area.size())}, tint)), area.corner());
}

Image brushed(const Canvas& canvas, float backdropHeight) {
  Image image = paintedImage(canvas.list());
  addBrushMarks(image, backdropHeight / kBackdropTiles);
  return image;
}

Image paintSky(const Theme& theme, PixelSize size, SkyHanging hanging) {
  Canvas sky(size);
  sky.draw(Picture(skyWash(theme, size)), Vec2{});
  paintScenery(sky, theme.file->sky, skyPictureIn(theme, sky.bounds(), hanging), theme.light);
  paintRays(sky, theme);
  Image image = brushed(sky, 1.5F * sky.bounds().h);
  return hanging.mirrored ? mirrored(std::move(image)) : image;
}

Image paintSkyline(const Theme& theme, PixelSize size) {
  Canvas skyline(size);
  paintScenery(skyline, theme.file->farLine, skyline.bounds(), theme.farLine);
  paintScenery(skyline, theme.file->nearLine, skyline.bounds(), theme.nearLine);
  return brushed(skyline, skyline.bounds().h / kSkylineShare);
}

/// It waits one second before the hour, and then ticks.
void drawSecondHand(Canvas& canvas, const Theme& theme, const Rect& sky, const Backdrop& backdrop) {
  const float seconds = backdrop.seconds;
  if (const auto middle = dialIn(theme, sky, backdrop.hanging)) {
    const float scale = skyPictureIn(theme, sky, backdrop.hanging).w / theme.file->sky.width;
    const Pen pen(canvas, *middle, scale * theme.file->dial.value_or(ThemeDial{}).radius);
    const Vec2 way = clockwise((std::floor(seconds) + easeOut(6 * cycleOf(seconds)) - 1) / 60);
    pen.line(way * -0.18F, way * 0.88F, 0.018F, faded(theme.nearLine, 0.8F));
  }
}

void drawSky(Canvas& canvas, const Theme& theme, const Backdrop& backdrop) {
  const Rect& area = backdrop.area;
  const Vec2 usual = backdrop.usualSize;
  // An area that is a pixel or two off gets the picture as it is, which is sharper and quicker.
  const float cover = std::max(area.w / usual.x, area.h / usual.y);
  const Vec2 size = cover <= 1 && (1 - cover) * usual.x < 3 ? usual : usual * cover;
  const Vec2 corner = snapped(area.at(0.5F, 0.7F) - Vec2{0.5F * size.x, 0.7F * size.y});
  const Rect sky{corner.x, corner.y, size.x, size.y};
  const SkyHanging hanging = backdrop.hanging;
  const std::uint32_t detail =
      4 * shareOf(hanging.raised) + (hanging.close ? 2 : 0) + (hanging.mirrored ? 1 : 0);
  canvas.draw(canvas.art().get({"sky", variantOf(theme, detail)}, paintedSize(usual, backdrop),
                               [&](PixelSize pixels) { return paintSky(theme, pixels, hanging); }),
              sky);

  drawSecondHand(canvas, theme, sky, backdrop);
}

Vec2 skylineSize(const Theme& theme, float backdropHeight) {
  const ThemePicture& line = theme.file->nearLine;
  const float height = std::ceil(kSkylineShare * backdropHeight);
  return {std::round(std::clamp(line.width / line.height, 1.0F, 6.0F) * height), height};
}

void drawSkyline(Canvas& canvas, const Theme& theme, const Backdrop& backdrop) {
  const Rect& area = backdrop.area;
  const Picture& skyline =
      canvas.art().get({"skyline", variantOf(theme)},
                       paintedSize(skylineSize(theme, backdrop.usualSize.y), backdrop),
                       [&](PixelSize pixels) { return paintSkyline(theme, pixels); });
  const Vec2 size = skylineSize(theme, area.h);
  const Vec2 scroll = backdrop.calm ? Vec2{} : backdrop.scroll * kSkylineParallax;
  const float shift = std::round(cycleOf(scroll.x / size.x + scatter(backdrop.variety)) * size.x);
  const float top = area.bottom() + std::max(0.0F, -scroll.y) - size.y;
  for (int repeat = 0; repeat < ceilInt((area.w + shift) / size.x); ++repeat) {
    canvas.draw(skyline,
                {area.x + static_cast<float>(repeat) * size.x - shift, top, size.x, size.y});
  }
}

}  // namespace

std::optional<Vec2> dialIn(const Theme& theme, const Rect& sky, SkyHanging hanging) {
  const ThemeFile& file = *theme.file;
  if (!file.dial) {
    return std::nullopt;
  }
  const float across = file.dial->centre.x / file.sky.width;
  return skyPictureIn(theme, sky, hanging)
      .at(hanging.mirrored ? 1 - across : across, file.dial->centre.y / file.sky.height);
}

void drawBackdrop(Canvas& canvas, const Theme& theme, const Backdrop& backdrop) {
  if (backdrop.area.empty()) {
    return;
  }
  const ClipScope inside(canvas, backdrop.area);
  drawSky(canvas, theme, backdrop);
  drawSkyline(canvas, theme, backdrop);
  drawWeather(canvas, theme, backdrop);
}

}  // namespace yesterself
