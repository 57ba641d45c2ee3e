#include "game/menus/vignette.hpp"

#include <algorithm>

#include "game/menus/menu_parts.hpp"
#include "view/icons.hpp"

namespace yesterself {
namespace {

constexpr float kSunriseSeconds = 7;
constexpr Colour kDawnHigh = rgb(0x6fb4f0);
constexpr Colour kDawnLow = rgb(0xffb877);
constexpr Colour kSunlight = rgb(0xfff1c2);

/// Over the night's sky. `risen` goes from 0 to 1.
void drawSunrise(Ui& ui, const Rect& sky, float risen) {
  ui.canvas.gradient(sky, faded(kDawnHigh, 0.5F * risen), faded(kDawnLow, 0.72F * risen));
  const float radius = ui.px(96);
  const Vec2 sun = sky.at(0.86F, 1) + Vec2{0, radius * (1 - 1.6F * risen)};
  ui.canvas.glow(sun, radius * 5, faded(kSunlight, 0.75F * risen));
  ui.canvas.disc(sun, radius * 1.16F, faded(kSunlight, 0.3F * risen));
  ui.canvas.disc(sun, radius, kSunlight);
}

}  // namespace

void Vignette::advance(const Context& context, float seconds) {
  age_ += seconds;
  playMenuMusic(context, theme_.name);
}

Rect Vignette::draw(Context& context) const {
  Ui& ui = context.ui;
  Canvas& canvas = ui.canvas;
  const float clock = context.settings.reducedMotion ? 1 : age_ + 1;
  Rect sky = canvas.bounds();
  drawBackdrop(canvas, theme_, {sky, clock, {clock * ui.px(14), 0}});

  const Rect ground = cutBottom(sky, ui.px(128));
  if (dawn_) {
    const float share = context.settings.reducedMotion ? 1 : std::min(1.0F, age_ / kSunriseSeconds);
    drawSunrise(ui, sky, share * (2 - share));
  }
  canvas.fill(ground, theme_.rock);
  canvas.fill({0, ground.y, ground.w, ui.px(11)}, theme_.rockDetail);
  canvas.fill({0, ground.y, ground.w, ui.px(5)}, theme_.edge);
  for (int stone = 0; ui.px(97) * static_cast<float>(stone) < ground.w; ++stone) {
    const Vec2 at = vec2(stone * 97 + stone * stone * 7 % 41, 26 + stone * 23 % 37) * ui.px(1);
    canvas.roundRect({at.x, ground.y + at.y, ui.px(22), ui.px(10)}, ui.px(5), theme_.rockDetail);
  }

  const float robot = ui.px(84);
  const float stride = robot * 0.8F;
  const auto standing = [&](float x, float side) { return Rect{x, ground.y - side, side, side}; };
  const float podSide = ui.px(170);
  const float left = sky.centre().x - (podSide + robot + stride * static_cast<float>(company_)) / 2;
  canvas.glow(standing(left, podSide).centre(), podSide, faded(kTimeGlow, 0.25F));
  drawTerrainIcon(canvas, Terrain::pod, theme_, standing(left, podSide));
  for (int self = 0; self <= company_; ++self) {
    const auto place = static_cast<float>(self);
    drawRobotIcon(canvas, static_cast<SelfId>(self),
                  self == company_ ? SelfKind::live : SelfKind::past,
                  standing(left + podSide + stride * place, robot), clock + place * 0.7F);
  }
  cutBottom(sky, podSide);
  return sky.inset(std::max(ui.px(60), (sky.w - ui.em(860)) / 2), ui.px(30));
}

}  // namespace yesterself
