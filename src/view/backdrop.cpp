#include "view/backdrop.hpp"

#include <string>
#include <utility>

#include "platform/blend.hpp"
#include "view/easing.hpp"
#include "view/pen.hpp"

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
void paintSkyWash(Image& sky, const Theme& theme) {
  const Rect area = rectOf(sky.size());
  for (int y = 0; y < sky.height(); ++y) {
    for (int x = 0; x < sky.width(); ++x) {
      const Vec2 offset = (vec2(x, y) - area.at(0.46F, 0.5F)) / area.h;
      const float near = clamp01(1 - dot(offset, offset) * 1.6F);
      const float down = offset.y + 0.5F + 0.012F * (scatter(x, y) - 0.5F);
      const Colour air = down < 0.5F ? mix(theme.skyTop, theme.skyMiddle, down * 2)
                                     : mix(theme.skyMiddle, theme.horizon, (down - 0.5F) * 2.1F);
      sky.row(y)[x] = texelOf(mix(air, theme.light, 0.14F * near * near * near));
    }
  }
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

std::string sceneryOf(const Theme& theme, std::string_view part) {
  return std::string("themes/").append(theme.name).append("/").append(part);
}

// These two paint on canvases of their own, since the window's would keep their huge sprites.

Image paintSky(const Theme& theme, PixelSize size) {
  Canvas sky(size);
  paintSkyWash(sky.image(), theme);
  paintStarsAndRays(sky, theme);
  const float width = std::max(sky.bounds().w, kCloudsAspect * sky.bounds().h);
  sky.sprite(sceneryOf(theme, "sky"),
             {(sky.bounds().w - width) * 0.8F, 0, width, width / kCloudsAspect});
  paintClockFace(clockPen(sky, sky.bounds()), theme);
  return std::move(sky.image());
}

Image paintSkyline(const Theme& theme, PixelSize size) {
  const float height = std::ceil(kSkylineShare * static_cast<float>(size.height));
  Canvas skyline({nearestInt(height * kSkylineAspect), nearestInt(height)});
  const Rect strip = skyline.bounds();
  skyline.sprite(sceneryOf(theme, "far"), strip, faded(theme.farLine, 0.55F));
  skyline.gradient({0, height * 0.55F, strip.w, height * 0.45F}, faded(theme.horizon, 0),
                   faded(mix(theme.horizon, theme.skyMiddle, 0.3F), 0.55F));
  skyline.sprite(sceneryOf(theme, "near"), strip, faded(theme.nearLine, 0.66F));
  return std::move(skyline.image());
}

}  // namespace

void Backdrop::drawLayers(Canvas& canvas, const Theme& theme, const Rect& area, float seconds,
                          Vec2 scroll) {
  const PixelSize size{ceilInt(area.w), ceilInt(area.h)};
  if (area.empty()) {
    return;
  }
  if (theme_ != &theme || sky_.size() != size) {
    *this = {};  // So that the old pictures and the new are never both in memory.
    theme_ = &theme;
    skyline_ = paintSkyline(theme, size);
    sky_ = paintSky(theme, size);
  }
  const ClipScope inside(canvas, area);
  canvas.copy(sky_, area.corner());

  const Pen clock = clockPen(canvas, area);
  drawClockHand(clock, seconds / 60, 0.8F, 0.028F, faded(theme.light, 0.22F));
  drawClockHand(clock, seconds / 720 + 0.83F, 0.5F, 0.04F, faded(theme.light, 0.14F));
  clock.ring({}, 0.05F, 0.022F, faded(theme.light, 0.22F));
  clock.arc({}, 0.95F, 0.03F, 0, cycleOf(seconds / 60), faded(theme.light, 0.14F));

  const Rect strip = rectOf(skyline_.size());
  const float shift = std::round(cycleOf(scroll.x * kSkylineParallax / strip.w) * strip.w);
  const float sunk = std::max(0.0F, -scroll.y * kSkylineParallax);
  for (int repeat = 0; repeat < ceilInt((area.w + shift) / strip.w); ++repeat) {
    canvas.draw(skyline_,
                area.at(0, 1) + Vec2{static_cast<float>(repeat) * strip.w - shift, sunk - strip.h});
  }
}

void Backdrop::drawCalm(Canvas& canvas, const Theme& theme, const Rect& area, float seconds) {
  drawLayers(canvas, theme, area, seconds, {});
}

void Backdrop::draw(Canvas& canvas, const Theme& theme, const Rect& area, float seconds,
                    Vec2 scroll) {
  drawLayers(canvas, theme, area, seconds, scroll);
  const ClipScope inside(canvas, area);
  for (int mote = 0; mote < kDriftingMotes && !area.empty(); ++mote) {
    const float life = cycleOf(scatter(mote, 7) + seconds * (0.012F + 0.02F * scatter(mote, 8)));
    const float across =
        cycleOf(scatter(mote, 9) + 0.012F * swing(3 * life) - scroll.x / area.w / 2);
    canvas.disc(area.at(across, 1 - life), area.h * (0.0015F + 0.002F * scatter(mote, 10)),
                faded(theme.light, 0.4F * swing(life / 2)));
  }
}

}  // namespace yesterself
