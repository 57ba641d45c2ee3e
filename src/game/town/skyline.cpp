#include "game/town/skyline.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>

#include "view/easing.hpp"

namespace yesterself {
namespace {

constexpr Colour kBrass = rgb(0xffcd62);
constexpr Colour kDaylight = rgb(0xfff3cc);
constexpr Colour kMorningHaze = rgb(0xc4c6f0);
constexpr float kHillsWidth = 1600;

void drawHeavens(const Pen& pen, const Town& town, const TownLight& light) {
  const Rect view = pen.view();
  const float top = std::min(view.y, -540.0F);
  Canvas& canvas = pen.canvas();
  const auto band = [&](float from, float to, Colour upper, Colour lower) {
    canvas.gradient(rectBetween({0, pen.toPixels(Vec2{0, from}).y},
                                {canvas.bounds().w, pen.toPixels(Vec2{0, to}).y}),
                    upper, lower);
  };
  band(top - 1, -370, light.zenith, light.sky);
  band(-370, -170, light.sky, light.horizon);
  band(-170, -100, light.horizon, light.horizon);
  const float night = clamp01(1.35F - 2 * town.dawn);
  for (int star = 0; star < 90; ++star) {
    const float down = scatter(star, 2);
    pen.disc({2000 * (scatter(star, 1) - 0.5F), top + (-300 - top) * down},
             0.7F + 1.1F * scatter(star, 3), faded(kPaper, night * (0.9F - 0.7F * down)));
  }
  pen.glow({-290, -392}, 80, faded(kPaper, 0.16F * night));
  pen.sprite("town/moon", rectAround({-290, -392}, 50), faded(kDaylight, night));
  const Vec2 sun{400, -110 - 250 * town.dawn};
  const ClipScope overHills(canvas,
                            rectBetween({}, {canvas.bounds().w, pen.toPixels(Vec2{0, -180}).y}));
  pen.glow(sun - Vec2{0, 70 * (1 - town.dawn)}, 230, faded(kDaylight, 0.4F + 0.45F * town.dawn));
  pen.disc(sun, 44, kDaylight);
}

/// From side to side of the view.
void drawRepeated(const Pen& pen, std::string_view name, Rect area, Colour light, float scale) {
  const Rect view = pen.view();
  const float first = std::floor(view.x / area.w + 0.5F);
  for (int repeat = 0; repeat <= ceilInt(view.w / area.w); ++repeat) {
    area.x = area.w * (first + static_cast<float>(repeat) - 0.5F);
    drawDistant(pen, name, area, light, scale);
  }
}

/// Like the birds, they hang still until the Clock goes.
void drawClouds(const Pen& pen, float drift, Colour light) {
  constexpr std::array<Rect, 6> kClouds{{{-760, -350, 250, 50},
                                         {-470, -345, 300, 60},
                                         {-230, -425, 150, 30},
                                         {210, -450, 250, 50},
                                         {470, -365, 300, 60},
                                         {760, -470, 150, 30}}};
  constexpr float kRound = 2600;
  for (Rect cloud : kClouds) {
    cloud.x = kRound * (cycleOf((cloud.x + drift) / kRound + 0.5F) - 0.5F);
    drawInLight(pen, "town/cloud", cloud, light);
  }
}

void drawBirds(const Pen& pen, float flown, Colour colour) {
  for (int bird = 0; bird < 7; ++bird) {
    const float across = cycleOf(0.6F + 0.07F * scatter(bird, 5) - flown * 0.012F);
    const Vec2 at{2400 * (across - 0.5F), -380 + 70 * scatter(bird, 6)};
    const float beat = 4 * swing(flown * 2 + scatter(bird, 7));
    for (const float side : {-1.0F, 1.0F}) {
      const Vec2 wrist = at + Vec2{4 * side, -3 + beat / 3};
      pen.line(at, wrist, 1.6F, colour);
      pen.line(wrist, at + Vec2{9 * side, beat - 2}, 1.2F, colour);
    }
  }
}

void drawClockHands(const Pen& dial, float second) {
  const auto hand = [&](float turns, float length, float width) {
    const Vec2 way = clockwise(turns);
    const Vec2 side{-way.y * width, way.x * width};
    dial.polygon(
        {way * -9, way * (length * 0.62F) + side, way * length, way * (length * 0.62F) - side},
        kInk);
  };
  // The second hand jumps, and settles.
  const float ticked = std::floor(second) + easeOut(6 * cycleOf(second) - 5);
  hand(0.5F + ticked / 43200, 27, 4.6F);
  hand(ticked / 3600, 40, 3.2F);
  dial.line(clockwise(ticked / 60) * -11, clockwise(ticked / 60) * 42, 1.3F, rgb(0xb8651f));
  dial.disc({}, 4.2F, kInk);
  dial.disc({}, 2, kBrass);
}

void drawClock(const Pen& pen, const Town& town, const TownLight& light) {
  const float awake = town.wakefulness();
  const Colour stone = mix(light.on(0.45F + 0.3F * awake), light.sky, 0.2F);
  drawInLight(pen, "town/clock", {-180, -540, 360, 420}, stone, kLamplight);
  pen.glow(kDialPlace, 110, faded(kLamplight, 0.3F + 0.25F * awake));
  pen.sprite("town/dial", rectAround(kDialPlace, 100));
  for (const ClockPiece& piece : town.pieces) {
    for (const MovingPart& part : piece.art->piece) {
      // What is missing shows faintly, so that the player can tell what there is to mend.
      drawMovingPart(pen, part, 0, faded(kSteel, 0.17F * (1 - piece.placed)));
      drawMovingPart(pen, part, town.seconds, faded(kBrass, piece.placed));
    }
  }
  drawClockHands(pen.at(kDialPlace), town.clockSecond);
}

}  // namespace

void drawTownSkyline(Canvas& canvas, const Town& town, const Framing& framing,
                     const TownLight& light) {
  const Pen pen = framing.hillPen(canvas);
  const float finest = std::min(framing.hillScale, canvas.bounds().h / 640);
  // A close view lifts the hill off the street.
  canvas.fill(rectBetween({0, std::min(framing.hill.y, framing.street)},
                          {canvas.bounds().w, framing.street}),
              light.sky);
  drawHeavens(pen, town, light);
  drawClouds(pen, 3 * std::max(0.0F, town.clockSecond) - framing.x * 0.03F,
             faded(mix(light.horizon, kWhite, 0.2F + 0.5F * town.dawn), 0.75F));
  drawRepeated(pen, "town/peaks", {0, -320, kHillsWidth, 200},
               mix(mix(light.horizon, light.sky, 0.55F), kMorningHaze, town.dawn), finest);
  drawBirds(pen, std::max(0.0F, town.clockSecond), mix(light.zenith, kInk, 0.4F));
  drawClock(pen, town, light);
  drawRepeated(pen, "town/hill", {0, -270, kHillsWidth, 272},
               mix(mix(light.sky, light.horizon, 0.3F), light.asleep, 0.25F), finest);
  const std::vector<Vec2>& windows = townArt().farWindows;
  const float lit = town.wakefulness() * static_cast<float>(windows.size());
  for (std::size_t window = 0; window < windows.size(); ++window) {
    pen.roundRect(rectAround(windows[window], 3.4F, 5), 1,
                  faded(kLamplight, 0.9F * clamp01(lit - static_cast<float>(window))));
  }
}

}  // namespace yesterself
