#include "game/menus/menu_parts.hpp"

#include <algorithm>

#include "files/sentences.hpp"
#include "platform/text.hpp"
#include "timeline/explanation.hpp"
#include "ui/rich_text.hpp"
#include "ui/widgets.hpp"
#include "view/palette.hpp"

namespace yesterself {
namespace {

PushButton backButton(const Context& context) {
  return {.label = context.text("common.back"), .cap = context.ui.prompt("back")};
}

Rect backButtonArea(const Context& context) {
  const Ui& ui = context.ui;
  Rect window = ui.canvas.bounds();
  Rect strip = cutBottom(window, footerHeight(ui)).inset(ui.px(24), ui.px(7));
  return cutLeft(strip, buttonWidth(ui, backButton(context)));
}

}  // namespace

CardLayout::CardLayout(const Ui& ui, Vec2 size) {
  Rect room = ui.canvas.bounds().inset(ui.px(24), ui.px(8));
  cutBottom(room, footerHeight(ui));
  panel =
      rectAround(room.centre(), std::min(ui.em(size.x), room.w), std::min(ui.em(size.y), room.h));
  inside = panel.inset(ui.px(28), ui.px(22));
  heading = cutTop(inside, ui.em(46)).inset(ui.px(10), 0);
  cutTop(inside, ui.px(12));
}

void drawCard(Ui& ui, const CardLayout& card, std::string_view heading, std::string_view note) {
  drawPanel(ui, card.panel);
  Rect top = card.heading;
  const float noteWidth = std::min(textWidth(ui.canvas, note, ui.em(17)) + ui.px(12), top.w / 2);
  drawTextIn(ui.canvas, note, cutRight(top, noteWidth), {ui.em(17), kUiMuted, Align::right});
  drawTextIn(ui.canvas, heading, top, {ui.em(30), kUiText});
}

float footerHeight(const Ui& ui) { return ui.em(34) + ui.px(14); }

void drawFooter(Context& context, std::string_view prompts) {
  Ui& ui = context.ui;
  Rect window = ui.canvas.bounds();
  Rect strip = cutBottom(window, footerHeight(ui));
  ui.canvas.fill(strip, kUiNight);
  const Rect back = backButtonArea(context);
  drawButton(ui, backButton(context), back);
  cutLeft(strip, back.right());
  drawRichTextIn(ui, prompts, strip.inset(ui.px(24), ui.px(5)),
                 {{ui.em(15), kUiMuted, Align::right}});
}

bool wantsBack(const Context& context) {
  return context.controls.nav.has(Nav::back) || context.controls.mouse.right.pressed ||
         context.ui.clicked(
             backButtonArea(context).inset(context.ui.byTouch() ? -context.ui.pt(8) : 0));
}

bool popOnBack(Context& context) {
  const bool leaving = wantsBack(context);
  if (leaving) {
    context.cue(Cue::back);
    context.screens.pop();
  }
  return leaving;
}

std::string loopsText(const Phrasebook& text, int loops) {
  return text("common.loops", {{"count", loops}});
}

std::string scoreText(const Phrasebook& text, Score score) {
  return text("common.score",
              {{"loops", loopsText(text, score.loops)}, {"time", clockText(score.time)}});
}

void playMenuMusic(const Context& context, std::string_view theme) {
  if (context.sound != nullptr) {
    const std::string_view name = theme.empty() ? kTownMusic : theme;
    const bool themeless = name == kTownMusic || name == kWakingMusic;
    context.sound->choosePiece(themeless ? name : std::string_view(themeNamed(name).music));
    context.sound->drift(2);
  }
}

}  // namespace yesterself
