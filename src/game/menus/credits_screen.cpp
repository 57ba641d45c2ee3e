#include "game/menus/credits_screen.hpp"

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>
#include <vector>

#include "game/menus/logo.hpp"
#include "game/menus/menu_parts.hpp"
#include "game/town/street.hpp"
#include "platform/text.hpp"

namespace yesterself {
namespace {

constexpr auto kCredits = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"credits.game", "credits.game_text"},
    {"credits.libraries", "credits.libraries_text"},
    {"credits.font", "credits.font_text"},
    {"credits.languages", "credits.languages_text"},
});

WorldMap oneStreet() { return {{.levels = std::vector<MapLevel>(kPlotsInDistrict)}}; }

class CreditsScreen : public Screen {
 public:
  explicit CreditsScreen(Context& context) : context_(context), town_(oneStreet(), {}) {
    town_.setAwake(1);
    town_.dawn = 1;
    town_.clockSecond = 0;
  }

  std::string_view name() const override { return "credits"; }

  void update(float seconds) override {
    town_.advance(context_.settings.reducedMotion ? 0 : seconds);
    playMenuMusic(context_, kWakingMusic);
    const Controls& controls = context_.controls;
    if (!popOnBack(context_) && (controls.nav.has(Nav::accept) || controls.mouse.left.pressed)) {
      context_.screens.pop();
    }
  }

  void draw() const override {
    Ui& ui = context_.ui;
    Rect stage = ui.canvas.bounds();
    cutBottom(stage, footerHeight(ui));
    Rect sky = cutBottom(stage, ui.px(60) + ui.em(160)).inset(ui.px(24), ui.px(12));
    drawTown(ui.canvas, town_, wideFraming(town_, stage, town_.middleOf(0)));
    drawLogo(ui.canvas, {ui.px(24), ui.px(16), ui.px(380), ui.px(106)}, 0);
    sky = rectAround(sky.centre(), std::min(sky.w, ui.em(1240)), sky.h);
    ui.canvas.roundRect(sky, ui.px(22), faded(kUiNight, 0.78F));
    sky = sky.inset(ui.px(20), ui.px(6));
    drawTextIn(ui.canvas, context_.text("credits.thanks"), cutTop(sky, ui.px(48)),
               {ui.em(20), kUiText, Align::centre});
    const float width = sky.w / kCredits.size();
    for (const auto& [heading, body] : kCredits) {
      Rect column = cutLeft(sky, width).inset(ui.px(12), 0);
      drawTextIn(ui.canvas, context_.text(heading), cutTop(column, ui.em(34)),
                 {ui.em(17), kUiAccent, Align::centre});
      drawParagraph(ui.canvas, context_.text(body), column, {ui.em(16), kUiText, Align::centre});
    }
    drawFooter(context_, "");
  }

 private:
  Context& context_;
  Town town_;
};

}  // namespace

std::unique_ptr<Screen> creditsScreen(Context& context) {
  return std::make_unique<CreditsScreen>(context);
}

}  // namespace yesterself
