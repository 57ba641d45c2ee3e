#include "game/menus/help_pane.hpp"

#include "ui/rich_text.hpp"

namespace yesterself {
namespace {

constexpr Vec2 kHelpCardSize{1000, 640};
constexpr float kHelpShare = 0.35F;

}  // namespace

void arrangeWithHelp(const Ui& ui, Menu& menu) {
  Rect inside = CardLayout(ui, kHelpCardSize).inside;
  cutRight(inside, inside.w * kHelpShare + ui.px(20));
  menu.arrange(ui, inside);
}

void drawWithHelp(Ui& ui, const Menu& menu, std::string_view heading, std::string_view help) {
  CardLayout card(ui, kHelpCardSize);
  drawCard(ui, card, heading);
  Rect pane = cutRight(card.inside, card.inside.w * kHelpShare);
  ui.canvas.roundRect(pane, ui.px(12), faded(kUiNight, 0.55F));
  pane = pane.inset(ui.px(22), ui.px(16));
  drawTextIn(ui.canvas, menu.focusedRow().label, cutTop(pane, ui.em(40)), {ui.em(21), kUiAccent});
  cutTop(pane, ui.px(4));
  drawRichText(ui, help, pane, {{ui.em(17), kUiText}});
  menu.draw(ui);
}

}  // namespace yesterself
