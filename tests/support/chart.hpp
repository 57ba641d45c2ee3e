#pragma once

#include <array>

#include "platform/canvas.hpp"
#include "platform/text.hpp"

namespace yesterself {

inline constexpr PixelSize kChartSize{400, 240};

/// Every drawing call, from thinner than a pixel to large, between pixels and across clips.
inline void drawChart(Canvas& canvas) {
  constexpr Colour kAmber = rgb(0xffc857);
  constexpr Colour kMint = rgb(0x7ff0e0);
  canvas.gradient(canvas.bounds(), rgb(0x201848), rgb(0x307090));
  float x = 8.3F;
  for (const float size : {0.4F, 1.0F, 1.7F, 3.0F, 6.5F, 12.0F}) {
    const float width = 14 + 3 * size;
    const Vec2 middle{x + width / 2, 0};
    const Colour colour = faded(size < 2 ? kWhite : kAmber, size < 6 ? 1 : 0.6F);
    canvas.disc(middle + Vec2{0, 16.2F}, size, colour);
    canvas.line({x, 36}, {x + width - size, 52.5F}, size, colour);
    canvas.roundRect({x, 64.4F, width, 2 * size}, size / 2, colour);
    canvas.outline({x, 94.7F, width, 26}, 5, size, colour);
    canvas.ring(middle + Vec2{0, 146}, width / 3, size, colour);
    canvas.arc(middle + Vec2{0, 196}, width / 3, size, 0.1F, 0.8F, colour);
    canvas.polygon(std::array<Vec2, 3>{{{x, 226}, {x + width, 227}, {x, 226 + size}}}, colour);
    x += width + 6;
  }
  canvas.glow({250, 50}, 45, kMint);
  canvas.sprite("things/crate", {300, 10, 40, 40}, kAmber);
  canvas.sprite("things/crate", {350, 14, 30, 30}, faded(kMint, 0.7F),
                {.angle = 0.5F, .scale = {-1.2F, 0.8F}});
  drawText(canvas, "Loop 12 of 30", {296, 72}, {15, kWhite});
  drawNumber(canvas, 47, {250, 50}, 22, kBlack);
  {
    const ClipScope inside(canvas, {220, 100, 70, 50});
    canvas.disc({230, 110}, 30, kMint);
    canvas.ring({290, 150}, 36, 5, kAmber);
    canvas.sprite("things/cog", {255, 85, 44, 44}, kWhite, {.angle = 0.3F});
  }
  canvas.draw(canvas.snapshot(), {220, 0, 180, 100}, {300, 100, 99, 55}, faded(kWhite, 0.8F));
  canvas.sprite("things/crate", {230, 165, 64, 64}, rgb(0xff5562));
  canvas.polygon(std::array<Vec2, 4>{{{340, 160}, {385, 195}, {340, 235}, {305, 190}}}, kMint);
  canvas.drain({262, 160, 80, 50}, rgb(0x58c4ff), 0.8F);
  canvas.drain({320, 190, 80, 50}, rgb(0xa070e0), 0.5F);
  canvas.slide({220, 180, 170, 14}, -23);
  canvas.slide({240, 188, 160, 14}, 9);
}

}  // namespace yesterself
