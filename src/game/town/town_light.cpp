#include "game/town/town_light.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include "platform/sprites.hpp"
#include "view/easing.hpp"

namespace yesterself {
namespace {

constexpr Colour kMorningZenith = rgb(0x3670c0);
constexpr Colour kMorningSky = rgb(0xa9c6e8);
constexpr Colour kMorningHorizon = rgb(0xffd9a0);
constexpr Colour kMoonlight = rgb(0x8f9ce0);

const Picture& townPicture(Canvas& canvas, std::string_view name, PixelSize size, Colour glass) {
  return canvas.art().get({name, texelOf(glass)}, size,
                          [&](Band band) { return spriteBand(name, band, glass); });
}

void drawSmoke(const Pen& pen, const MovingPart& part, float seconds, Colour colour) {
  constexpr int kPuffs = 7;
  for (int puff = 0; puff < kPuffs; ++puff) {
    const float age = cycleOf(seconds * part.rate + static_cast<float>(puff) / kPuffs);
    const Vec2 drift{age * age + 0.12F * swing(age * 1.5F + scatter(puff)), -age};
    pen.disc(part.area.centre() + Vec2{drift.x * part.area.w, drift.y * part.area.h},
             part.area.h * (0.05F + 0.13F * age),
             faded(mix(colour, kPaper, 0.6F), 0.42F * clamp01(age * 8) * (1 - age)));
  }
}

}  // namespace

TownLight lightAt(const Town& town, float x) {
  constexpr int kSamples = 16;
  TownLight light;
  for (int sample = 0; sample < kSamples; ++sample) {
    const float aside = kPlotWidth * 6 * (static_cast<float>(sample) / (kSamples - 1) - 0.5F);
    const Theme& left = *town.districts[town.plotAt(x + aside - 32).district].theme;
    const Theme& right = *town.districts[town.plotAt(x + aside + 32).district].theme;
    const float over = clamp01(cycleOf((x + aside + 32) / kPlotWidth) * kPlotWidth / 64);
    const float weight = 1.0F / static_cast<float>(sample + 1);
    light.zenith = mix(light.zenith, mix(left.skyTop, right.skyTop, over), weight);
    light.sky = mix(light.sky, mix(left.skyMiddle, right.skyMiddle, over), weight);
    light.horizon = mix(light.horizon, mix(left.horizon, right.horizon, over), weight);
  }
  light.asleep = mix(mix(kMoonlight, light.sky, 0.4F), rgb(0xa3add9), town.dawn);
  light.awake = mix(rgb(0xf2d8c6), kWhite, town.dawn);
  light.lamps = clamp01((0.95F - town.dawn) * 3);
  light.zenith = mix(mix(light.zenith, kInk, 0.3F), kMorningZenith, town.dawn * 0.92F);
  light.sky = mix(light.sky, kMorningSky, town.dawn * 0.88F);
  light.horizon = mix(mix(light.horizon, kLamplight, 0.25F), kMorningHorizon, town.dawn * 0.85F);
  return light;
}

void drawInLight(const Pen& pen, std::string_view name, const Rect& area, Colour light,
                 Colour glass) {
  if (light.a > 0 && pen.shows(area)) {
    const Rect pixels = pen.toPixels(area);
    const PixelSize size = wholeSize(pixels.size());
    pen.canvas().draw(townPicture(pen.canvas(), name, size, glass),
                      rectOf(size).moved(snapped(pixels.corner())), light);
  }
}

void drawDistant(const Pen& pen, std::string_view name, const Rect& area, Colour light,
                 float scale) {
  if (scale >= pen.tileSize()) {
    drawInLight(pen, name, area, light);
  } else if (pen.shows(area)) {
    pen.canvas().draw(townPicture(pen.canvas(), name, wholeSize(area.size() * scale), kWhite),
                      pen.toPixels(area), light);
  }
}

void drawMovingPart(const Pen& pen, const MovingPart& part, float seconds, Colour colour) {
  const std::string name = "town/" + part.sprite;
  const float phase = swing(seconds * part.rate + 0.15F) * part.reach;
  switch (part.motion) {
    case PartMotion::still:
      pen.sprite(name, part.area, colour);
      break;
    case PartMotion::turn:
      pen.sprite(name, part.area, colour, {.angle = kFullTurn * cycleOf(seconds * part.rate)});
      break;
    case PartMotion::swing:
      pen.sprite(name, part.area, colour, {.angle = phase, .pivot = {0.5F, 0}});
      break;
    case PartMotion::bob:
      pen.sprite(name, part.area.moved({0, phase}), colour, {});
      break;
    case PartMotion::smoke:
      drawSmoke(pen.faint(static_cast<float>(colour.a) / 255), part, seconds, colour);
      break;
  }
}

}  // namespace yesterself
