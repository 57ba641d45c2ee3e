#include <algorithm>

#include "view/effects.hpp"
#include "view/particles.hpp"

namespace yesterself {
namespace {

constexpr Vec2 kAbovePodFloor{0, -0.35F};

void drawSunburst(const Pen& pen, float turn, float length, Colour colour) {
  constexpr int kRays = 14;
  for (int ray = 0; ray < kRays; ++ray) {
    const float turns = turn + static_cast<float>(ray) / kRays;
    const Vec2 way = clockwise(turns);
    const Vec2 side = clockwise(turns + 0.25F) * (0.035F * length);
    const float tip = length * (ray % 2 == 0 ? 1 : 0.65F);
    pen.polygon({way * 0.7F, way * (0.7F + 0.4F * tip) + side, way * (0.7F + tip),
                 way * (0.7F + 0.4F * tip) - side},
                colour);
  }
}

}  // namespace

void drawWinLight(const Tableau& tableau) {
  const auto events = tableau.scene.events;
  const auto win = std::ranges::find(events, EventKind::won, &Event::kind);
  const float age = win == events.end() ? -1 : tableau.age(*win);
  const float strength =
      easeOut(age / 0.4F) * clamp01(2.5F * fadeOver(age, inSeconds(kEffectSpan)));
  if (strength == 0) {
    return;
  }
  const Pen pen = tableau.pen.at(inTiles(win->at) + kAbovePodFloor);
  const bool calm = tableau.scene.options.reducedMotion;
  pen.glow({}, 6, faded(kGold, 0.65F * strength + 0.3F * tableau.flash(age, 0.6F)));
  drawSunburst(pen, calm ? 0 : age / 24, 9 * (calm ? 1 : easeOut(age / 0.8F)),
               faded(rgb(0xffe9b0), 0.26F * strength));
}

void drawWin(const Echo& echo) {
  const Tableau& tableau = echo.tableau;
  const Pen pen = echo.pen.at(kAbovePodFloor);
  const float span = inSeconds(kEffectSpan);
  const bool calm = tableau.scene.options.reducedMotion;

  for (const float delay : {0.0F, 0.2F, 0.4F}) {
    drawRipple(pen, (echo.age - delay) / 1.1F, 9 - 8 * delay, 0.2F, kGold);
  }

  // Every self throws confetti of its own colour.
  const auto selves = static_cast<int>(tableau.world.selves.size());
  for (int index = 0; index < selves; ++index) {
    drawBurst(pen,
              {.shape = Burst::Shape::confetti,
               .colour = selfColour(static_cast<SelfId>(index), tableau.world.liveId()),
               .count = (calm ? 24 : 80) / selves,
               .life = span,
               .reach = 10,
               .size = 0.17F,
               .spread = 0.45F,
               .gravity = 3.5F},
              echo.age, echo.seed + index);
  }
  drawBurst(pen,
            {.shape = Burst::Shape::sparkle,
             .colour = kLiveShell,
             .count = 22,
             .life = 0.8F * span,
             .reach = 6,
             .size = 0.26F},
            echo.age, echo.seed - 1);
}

}  // namespace yesterself
