#include "game/menus/story_screen.hpp"

#include <algorithm>
#include <utility>

#include "game/menus/credits_screen.hpp"
#include "game/menus/menu_parts.hpp"
#include "game/menus/vignette.hpp"
#include "ui/rich_text.hpp"

namespace yesterself {
namespace {

class StoryScreen : public Screen {
 public:
  StoryScreen(Context& context, StoryPage page, std::function<void()> then)
      : context_(context),
        page_(std::move(page)),
        then_(std::move(then)),
        vignette_(page_.theme, page_.company, page_.dawn) {}

  std::string_view name() const override { return "story"; }
  std::string caption() const override { return page_.footnote.empty() ? "" : page_.heading; }

  void update(float seconds) override {
    vignette_.advance(context_, seconds);
    const Controls& controls = context_.controls;
    if (!popOnBack(context_) && (controls.nav.has(Nav::accept) || controls.mouse.left.pressed)) {
      context_.cue(Cue::confirm);
      context_.screens.pop();
      then_();
    }
  }

  void draw() const override {
    Ui& ui = context_.ui;
    const Rect sky = vignette_.draw(context_);
    const float shown = std::clamp(vignette_.age() * 2 - 0.3F, 0.0F, 1.0F);
    const RichStyle style{{ui.em(28), faded(kUiText, shown), Align::centre}};
    const Vec2 padding{ui.px(44), ui.px(24)};
    const float line = ui.em(40);
    const float words = measureRichText(ui, page_.text, sky.w - 2 * padding.x, style).y;
    const float frame = 2 * padding.y + line * (page_.footnote.empty() ? 1.2F : 2);
    const Rect card = rectAround(sky.at(0.5F, 0.52F), sky.w, std::min(sky.h, words + frame));
    ui.canvas.roundRect(card, ui.px(22), faded(kUiNight, 0.7F));

    Rect inside = card.inset(padding.x, padding.y);
    drawTextIn(ui.canvas, page_.heading, cutTop(inside, line),
               {ui.em(18), kUiAccent, Align::centre});
    if (!page_.footnote.empty()) {
      drawTextIn(ui.canvas, page_.footnote, cutBottom(inside, line),
                 {ui.em(17), faded(kUiGood, shown), Align::centre});
    }
    drawRichTextIn(ui, page_.text, inside, style);
    drawFooter(context_, context_.text("story.prompts"));
  }

 private:
  Context& context_;
  StoryPage page_;
  std::function<void()> then_;
  Vignette vignette_;
};

}  // namespace

std::unique_ptr<Screen> storyScreen(Context& context, StoryPage page, std::function<void()> then) {
  return std::make_unique<StoryScreen>(context, std::move(page), std::move(then));
}

std::unique_ptr<Screen> endingScreen(Context& context, const WorldMap& worldMap,
                                     const MapPack& last) {
  int levels = 0;
  int won = 0;
  int selves = 0;
  for (const MapPack& pack : worldMap) {
    if (!pack.campaign()) {
      continue;
    }
    levels += static_cast<int>(pack.levels.size());
    won += winsIn(pack, context.saves.progress());
    for (const MapLevel& entry : pack.levels) {
      selves += bestOf(entry, context.saves.progress()).value_or(Score{}).loops;
    }
  }
  const Phrasebook& text = context.text;
  return storyScreen(
      context,
      {.theme = last.theme,
       .heading = text("story.end"),
       .text = last.ending,
       .footnote = text("story.totals", {{"won", won}, {"levels", levels}, {"selves", selves}}),
       .company = Vignette::kMostCompany,
       .dawn = true},
      [&context] { context.screens.push(creditsScreen(context)); });
}

}  // namespace yesterself
