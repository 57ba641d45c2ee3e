#include "view/effects.hpp"
#include "view/particles.hpp"
#include "view/selves.hpp"

namespace yesterself {

void drawClick(const Echo& echo) {
  constexpr float kCursorLife = 1.2F;
  const Tableau& tableau = echo.tableau;
  const SelfId live = tableau.world.liveId();
  const SelfId id = echo.event.self.value_or(live);
  const Colour colour = selfColour(id, live);

  if (tableau.world.self(id).presence == Presence::out) {
    const Vec2 eyes = feetOf(tableau.scene, id) - Vec2{0, 0.73F};
    tableau.pen.dashes(eyes, inTiles(echo.event.at), 0.05F, 0.14F, 0.35F,
                       faded(colour, 0.8F * fadeOver(echo.age, 0.6F)));
  }
  drawRipple(echo.pen, echo.age / 0.45F, 0.9F, 0.1F, colour);
  if (id == live) {
    return;
  }
  const Pen pen = echo.pen.faint(clamp01(3 * fadeOver(echo.age, kCursorLife)));
  const float pressed = 0.75F + 0.25F * easeOut(echo.age / 0.25F);
  pen.sprite("robot/cursor", {0, 0, 0.6F, 0.8F}, colour,
             {.scale = {pressed, pressed}, .pivot = {0, 0}});
  drawSelfTag(pen.at({0.7F, 0.75F}), id, colour);
}

}  // namespace yesterself
