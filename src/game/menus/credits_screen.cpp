#include "game/menus/credits_screen.hpp"

#include <array>
#include <string_view>
#include <utility>

#include "game/menus/logo.hpp"
#include "game/menus/menu_parts.hpp"
#include "game/menus/vignette.hpp"
#include "platform/text.hpp"

namespace yesterself {
namespace {

constexpr auto kCredits = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"credits.game", "credits.game_text"},
    {"credits.libraries", "credits.libraries_text"},
    {"credits.font", "credits.font_text"},
});

class CreditsScreen : public Screen {
 public:
  explicit CreditsScreen(Context& context) : context_(context) {}

  std::string_view name() const override { return "credits"; }

  void update(float seconds) override {
    vignette_.advance(context_, seconds);
    const Controls& controls = context_.controls;
    if (!popOnBack(context_) && (controls.nav.has(Nav::accept) || controls.mouse.left.pressed)) {
      context_.screens.pop();
    }
  }

  void draw() const override {
    Ui& ui = context_.ui;
    Rect sky = vignette_.draw(context_).inset(-ui.px(36), -ui.px(10));
    ui.canvas.roundRect(sky, ui.px(22), faded(kUiNight, 0.78F));
    sky = sky.inset(ui.px(20));
    drawLogo(ui.canvas, cutTop(sky, sky.h * 0.42F), 0);
    drawTextIn(ui.canvas, context_.text("credits.thanks"), cutTop(sky, ui.px(64)),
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
  Vignette vignette_{"echoes", 3, true};
};

}  // namespace

std::unique_ptr<Screen> creditsScreen(Context& context) {
  return std::make_unique<CreditsScreen>(context);
}

}  // namespace yesterself
