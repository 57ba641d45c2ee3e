#include "view/backdrop.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <string>

#include "platform/software/software_painter.hpp"
#include "view/easing.hpp"
#include "view/pen.hpp"
#include "view/theme.hpp"

namespace yesterself {
namespace {

constexpr float kSkylineShare = 0.66F;  ///< Of the backdrop's height.
constexpr float kSkylineAspect = 4;
constexpr float kCloudsAspect = 2;
constexpr float kSkylineParallax = 0.2F;
constexpr int kDriftingMotes = 36;

/// The great clock's face has a radius of 1.
Pen clockPen(Canvas& canvas, const Rect& area) {
  return {canvas, area.at(0.46F, 0.46F), 0.4F * std::min(area.h, area.w)};
}

void paintClockFace(const Pen& pen, const Theme& theme) {
  pen.disc({}, 1, faded(theme.light, 0.035F));
  pen.ring({}, 1, 0.014F, faded(theme.light, 0.2F));
  pen.ring({}, 1.06F, 0.004F, faded(theme.light, 0.12F));
  pen.ring({}, 0.9F, 0.006F, faded(theme.light, 0.15F));
  pen.ring({}, 0.52F, 0.004F, faded(theme.light, 0.12F));
  for (int mark = 0; mark < 60; ++mark) {
    const Vec2 way = clockwise(static_cast<float>(mark) / 60);
    const bool major = mark % 5 == 0;
    pen.line(way * (major ? 0.77F : 0.84F), way * 0.875F, major ? 0.02F : 0.006F,
             faded(theme.light, 0.18F));
  }
}

void drawClockHand(const Pen& pen, float turns, float length, float width, Colour colour) {
  const Vec2 way = clockwise(turns);
  const Vec2 side{-way.y * width, way.x * width};
  pen.polygon({way * 0.07F, way * 0.2F + side, way * length, way * 0.2F - side}, colour);
}

/// The sky's gradient and the light behind the clock, with a little noise against banding.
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
  const Rect area = rectOf(size);
  const Texel light = texelOf(theme.light);
  for (int y = 0; y < size.height; ++y) {
    std::array<Texel, kGrainSide> grain{};
    for (int x = 0; x < kGrainSide; ++x) {
      grain[x] = air[y * kShades / size.height + floorInt(kGrainShades * scatter(x, y))];
    }
    Texel* row = sky.row(y).data();
    const float down = static_cast<float>(y) / area.h - 0.5F;
    for (int x = 0; x < size.width; ++x) {
      const float across = (static_cast<float>(x) - 0.46F * area.w) / area.h;
      const float near = 1 - (across * across + down * down) * 1.6F;
      const Texel plain = grain[x % kGrainSide];
      row[x] =
          near > 0 ? between(plain, light, static_cast<Share>(36 * near * near * near)) : plain;
    }
  }
  return sky;
}

void paintStarsAndRays(Canvas& sky, const Theme& theme) {
  const Rect area = sky.bounds();
  for (int star = 0; star < 110; ++star) {
    const float down = scatter(star, 2) * 0.6F;
    sky.disc(area.at(scatter(star, 1), down), area.h * (0.0008F + 0.0016F * scatter(star, 3)),
             faded(theme.light, (0.75F - down) * scatter(star, 4)));
  }
  for (int ray = 0; ray < 4; ++ray) {
    const float start = area.w * (0.17F + 0.2F * static_cast<float>(ray) + 0.06F * scatter(ray, 5));
    const float width = area.h * (0.07F + 0.09F * scatter(ray, 6));
    for (int y = 0; y < sky.size().height; ++y) {
      const float down = static_cast<float>(y) / area.h;
      sky.fill({start - 0.36F * area.h * down, area.h * down, width * (1 + down), 1},
               faded(theme.light, 0.085F * (1 - down)));
    }
  }
}

void paintScenery(Canvas& canvas, const ThemePicture& picture, const Rect& area, Colour tint) {
  canvas.draw(Picture(imageOf(picture, wholeSize(area.size()), tint)), area,
              faded(kWhite, tint.a / 255.0F));
}

// These two paint on canvases of their own, since the window's would keep their huge sprites.

Image paintSky(const Theme& theme, PixelSize size) {
  Canvas sky(size);
  sky.draw(Picture(skyWash(theme, size)), Vec2{});
  paintStarsAndRays(sky, theme);
  const float width = std::max(sky.bounds().w, kCloudsAspect * sky.bounds().h);
  paintScenery(sky, theme.file->sky,
               {(sky.bounds().w - width) * 0.8F, 0, width, width / kCloudsAspect}, kWhite);
  paintClockFace(clockPen(sky, sky.bounds()), theme);
  return paintedImage(sky.list());
}

Image paintSkyline(const Theme& theme, PixelSize size) {
  Canvas skyline(size);
  const Rect strip = skyline.bounds();
  const float height = strip.h;
  paintScenery(skyline, theme.file->farLine, strip, faded(theme.farLine, 0.55F));
  skyline.gradient({0, height * 0.55F, strip.w, height * 0.45F}, faded(theme.horizon, 0),
                   faded(mix(theme.horizon, theme.skyMiddle, 0.3F), 0.55F));
  paintScenery(skyline, theme.file->nearLine, strip, faded(theme.nearLine, 0.66F));
  return paintedImage(skyline.list());
}

void drawSky(Canvas& canvas, const Theme& theme, const Backdrop& backdrop) {
  const Rect& area = backdrop.area;
  const Vec2 usual = backdrop.usualSize;
  // An area that is a pixel or two off gets the picture as it is, which is sharper and quicker.
  const float cover = std::max(area.w / usual.x, area.h / usual.y);
  const Vec2 size = cover <= 1 && (1 - cover) * usual.x < 3 ? usual : usual * cover;
  const Vec2 corner = snapped(area.at(0.5F, 0.7F) - Vec2{0.5F * size.x, 0.7F * size.y});
  const Rect sky{corner.x, corner.y, size.x, size.y};
  canvas.draw(canvas.art().get({"sky", variantOf(theme)}, wholeSize(usual),
                               [&](PixelSize pixels) { return paintSky(theme, pixels); }),
              sky);

  const Pen clock = clockPen(canvas, sky);
  const float seconds = backdrop.seconds;
  drawClockHand(clock, seconds / 60, 0.8F, 0.028F, faded(theme.light, 0.22F));
  drawClockHand(clock, seconds / 720 + 0.83F, 0.5F, 0.04F, faded(theme.light, 0.14F));
  clock.ring({}, 0.05F, 0.022F, faded(theme.light, 0.22F));
  clock.arc({}, 0.95F, 0.03F, 0, cycleOf(seconds / 60), faded(theme.light, 0.14F));
}

Vec2 skylineSize(float backdropHeight) {
  const float height = std::ceil(kSkylineShare * backdropHeight);
  return {kSkylineAspect * height, height};
}

void drawSkyline(Canvas& canvas, const Theme& theme, const Backdrop& backdrop) {
  const Rect& area = backdrop.area;
  const Picture& skyline =
      canvas.art().get({"skyline", variantOf(theme)}, wholeSize(skylineSize(backdrop.usualSize.y)),
                       [&](PixelSize pixels) { return paintSkyline(theme, pixels); });
  const Vec2 size = skylineSize(area.h);
  const Vec2 scroll = backdrop.calm ? Vec2{} : backdrop.scroll * kSkylineParallax;
  const float shift = std::round(cycleOf(scroll.x / size.x) * size.x);
  const float top = area.bottom() + std::max(0.0F, -scroll.y) - size.y;
  for (int repeat = 0; repeat < ceilInt((area.w + shift) / size.x); ++repeat) {
    canvas.draw(skyline,
                {area.x + static_cast<float>(repeat) * size.x - shift, top, size.x, size.y});
  }
}

void drawMotes(Canvas& canvas, const Theme& theme, const Backdrop& backdrop) {
  const Rect& area = backdrop.area;
  for (int mote = 0; mote < kDriftingMotes; ++mote) {
    const float life =
        cycleOf(scatter(mote, 7) + backdrop.seconds * (0.012F + 0.02F * scatter(mote, 8)));
    const float across =
        cycleOf(scatter(mote, 9) + 0.012F * swing(3 * life) - backdrop.scroll.x / area.w / 2);
    canvas.disc(area.at(across, 1 - life), area.h * (0.0015F + 0.002F * scatter(mote, 10)),
                faded(theme.light, 0.4F * swing(life / 2)));
  }
}

}  // namespace

void drawBackdrop(Canvas& canvas, const Theme& theme, const Backdrop& backdrop) {
  if (backdrop.area.empty()) {
    return;
  }
  const ClipScope inside(canvas, backdrop.area);
  drawSky(canvas, theme, backdrop);
  drawSkyline(canvas, theme, backdrop);
  if (!backdrop.calm) {
    drawMotes(canvas, theme, backdrop);
  }
}

}  // namespace yesterself
