#include "game/story/steering.hpp"

#include <algorithm>

#include "ui/rich_text.hpp"
#include "ui/widgets.hpp"

namespace yesterself {

Finale::Wish wishOf(const Controls& controls, const Pen& ground, const Stroller& robot) {
  const float aside = controls.mouse.at.x - ground.toPixels(robot.feet()).x;
  const float byKeys =
      (controls.held.has(Action::right) ? 1.0F : 0) - (controls.held.has(Action::left) ? 1.0F : 0);
  return {.way = controls.mouse.left.held
                     ? std::clamp(aside / (40 * ground.tileSize()), -1.0F, 1.0F)
                     : byKeys,
          .jump = controls.pressed.has(Action::jump),
          .set = controls.nav.has(Nav::accept) || controls.mouse.left.pressed ||
                 controls.pressed.has(Action::use)};
}

void drawWayOn(const Pen& ground, const Stroller& robot, float way) {
  drawArrowhead(ground.canvas(), ground.toPixels(robot.feet() + Vec2{42 * way, -26}), {way, 0},
                14 * ground.tileSize(), kUiAccent);
}

void drawTip(Context& context, std::string_view key, Vec2 centre) {
  Ui& ui = context.ui;
  const Rect tip = rectAround(centre, ui.em(220), ui.em(42));
  ui.canvas.roundRect(tip, tip.h / 2, faded(kUiNight, 0.85F));
  drawRichTextIn(ui, context.text(key), tip, {{ui.em(18), kUiText, Align::centre}});
}

}  // namespace yesterself
