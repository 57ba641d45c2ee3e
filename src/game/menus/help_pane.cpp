#include "game/menus/help_pane.hpp"

#include "game/menus/menu_parts.hpp"
#include "ui/rich_text.hpp"

namespace yesterself {

void drawHelpPane(Ui& ui, Rect& card, std::string_view heading, std::string_view body) {
  Rect pane = cutRight(card, card.w * 0.35F);
  cutRight(card, ui.px(20));
  ui.canvas.roundRect(pane, ui.px(12), faded(kUiNight, 0.55F));
  pane = pane.inset(ui.px(22), ui.px(16));
  drawTextIn(ui.canvas, heading, cutTop(pane, ui.em(40)), {ui.em(21), kUiAccent});
  cutTop(pane, ui.px(4));
  drawRichText(ui, body, pane, {{ui.em(17), kUiText}});
}

}  // namespace yesterself
