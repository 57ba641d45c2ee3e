#include "game/story/caption.hpp"

#include <algorithm>

#include "game/menus/menu_parts.hpp"
#include "ui/rich_text.hpp"
#include "view/easing.hpp"

namespace yesterself {

Rect stageAboveCaption(const Ui& ui) {
  Rect stage = ui.canvas.bounds();
  cutBottom(stage, footerHeight(ui) + ui.px(20) + ui.em(88));
  return stage;
}

void drawCaption(Context& context, std::string_view heading, std::string_view text, float age) {
  Ui& ui = context.ui;
  const Rect window = ui.canvas.bounds();
  const Rect strip =
      rectBetween(stageAboveCaption(ui).at(0, 1), {window.w, window.h - footerHeight(ui)});
  Rect shade = rectBetween(strip.corner() - Vec2{0, ui.px(26)}, strip.at(1, 1));
  const Colour dusk = faded(kUiNight, 0.7F);
  ui.canvas.gradient(cutTop(shade, ui.px(44)), faded(kUiNight, 0), dusk);
  ui.canvas.gradient(shade, dusk, faded(kUiNight, 0.92F));
  const float shown = clamp01(age * 2 - 0.3F);
  Rect words =
      rectAround(strip.centre(), std::min(strip.w - ui.px(60), ui.em(1000)), strip.h - ui.px(12));
  if (!heading.empty()) {
    drawTextIn(ui.canvas, heading, cutTop(words, ui.em(24)),
               {ui.em(16), faded(kUiAccent, shown), Align::centre});
  }
  drawRichTextIn(ui, text, words, {{ui.em(24), faded(kUiText, shown), Align::centre}});
}

void fadeFromDark(const Context& context, float age) {
  context.canvas.fill(context.canvas.bounds(), faded(kUiNight, fadeOver(age, 0.45F)));
}

}  // namespace yesterself
