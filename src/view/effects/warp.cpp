#include "view/effects.hpp"
#include "view/particles.hpp"

namespace yesterself {

void drawWarp(const Echo& echo) {
  constexpr float kWarpLife = 0.45F;
  constexpr int kDialMarks = 12;
  const Tableau& tableau = echo.tableau;
  const Pen& pen = echo.pen;
  const float share = echo.age / kWarpLife;
  const SelfId live = tableau.world.liveId();
  const Colour colour = selfColour(echo.event.self.value_or(live), live);

  drawBurst(pen,
            {.shape = Burst::Shape::sparkle,
             .colour = colour,
             .count = 12,
             .life = 0.9F,
             .reach = 1.5F,
             .size = 0.18F,
             .gravity = -6},
            echo.age, echo.seed);
  if (share >= 1) {
    return;
  }

  // A column of light takes the self up, inside a dial that winds back and closes on it.
  const float left = 1 - share * share;
  pen.glow({}, 3, faded(kTimeGlow, 0.45F * tableau.flash(echo.age, kWarpLife)));
  for (const float width : {1.3F, 0.8F, 0.35F}) {
    const Colour light = faded(mix(kWhite, kTimeGlow, width), 0.3F * left);
    pen.gradient({-width * left / 2, -6, width * left, 6.5F}, faded(light, 0), light);
  }
  const float radius = 0.3F + 1.5F * left;
  const float turn = tableau.scene.options.reducedMotion ? 0 : -0.4F * share;
  const Pen dial = pen.faint(clamp01(2 * left));
  dial.ring({}, radius, 0.05F, kTimeGlow);
  dial.arc({}, radius + 0.16F, 0.1F, 0, 1 - share, colour);
  for (int mark = 0; mark < kDialMarks; ++mark) {
    const Vec2 way = clockwise(turn + static_cast<float>(mark) / kDialMarks);
    dial.line(way * (0.78F * radius), way * (0.92F * radius), 0.07F, kTimeGlow);
  }
}

}  // namespace yesterself
