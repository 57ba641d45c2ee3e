#include "view/effects.hpp"
#include "view/particles.hpp"

namespace yesterself {

void drawBlast(const Echo& echo) {
  const Pen& pen = echo.pen;
  const float reach = inTiles(kTuning.blastReach);
  const auto cloud = [&](Colour colour, int count, float life, float scale) {
    drawBurst(pen,
              {.colour = colour,
               .count = count,
               .life = life,
               .reach = 0.85F * reach * scale,
               .size = scale,
               .gravity = -1.5F},
              echo.age, echo.seed + count);
  };
  const Theme& theme = echo.tableau.theme;
  cloud(faded(mix(theme.nearLine, theme.light, 0.3F), 0.8F), 14, 1.5F, 1);
  pen.glow({}, 2 * reach, faded(kGold, 0.9F * echo.tableau.flash(echo.age, 0.4F)));
  cloud(kDeadly, 12, 0.55F, 0.95F);
  cloud(rgb(0xffa347), 9, 0.45F, 0.75F);
  cloud(rgb(0xfff0b8), 6, 0.35F, 0.5F);
  drawRipple(pen, echo.age / 0.45F, 1.5F * reach, 0.25F, kLiveShell);
  drawBurst(pen,
            {.shape = Burst::Shape::spark,
             .colour = kGold,
             .count = 20,
             .life = 0.8F,
             .reach = 2 * reach,
             .size = 0.09F,
             .gravity = 5},
            echo.age, echo.seed);
}

}  // namespace yesterself
