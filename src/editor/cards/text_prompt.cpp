#include "editor/cards/text_prompt.hpp"

#include <memory>
#include <utility>

#include "editor/cards/pad_keyboard.hpp"
#include "game/menus/menu_parts.hpp"
#include "platform/text.hpp"
#include "ui/text_field.hpp"
#include "ui/widgets.hpp"

namespace yesterself {
namespace {

class TextPromptScreen : public CardScreen {
 public:
  TextPromptScreen(Context& context, TextPrompt prompt)
      : context_(context), prompt_(std::move(prompt)), field_(prompt_.text) {}

  std::string_view name() const override { return "prompt"; }
  std::string caption() const override { return prompt_.title; }

  void update(float /*seconds*/) override {
    if (popOnBack(context_)) {
      return;
    }
    Ui& ui = context_.ui;
    const std::string before = field_.text();
    const bool accepted = byPad() ? keyboard_.update(ui, field_) : field_.update(ui);
    ui.typing = ui.typing.value_or(helpArea_);
    if (field_.text() != before) {
      refusal_.reset();
    }
    if (accepted || ui.clicked(confirmButton_)) {
      submit();
    }
  }

  void arrange() override {
    const Ui& ui = context_.ui;
    card_ = {ui, {720, byPad() ? 480.0F : 226.0F}};
    helpArea_ = card_.inside.inset(ui.px(10), 0);
    Rect line = cutTop(helpArea_, ui.em(46));
    if (byPad()) {
      keyboardArea_ = cutBottom(helpArea_, helpArea_.h * 0.76F);
    } else {
      confirmButton_ = cutRight(line, ui.em(96));
      cutRight(line, ui.px(10));
    }
    field_.arrange(ui, line, 19);
    cutTop(helpArea_, ui.px(14));
  }

  void draw() const override {
    Ui& ui = context_.ui;
    drawCard(ui, card_, prompt_.title);
    if (byPad()) {
      keyboard_.draw(ui, keyboardArea_);
    } else {
      drawButton(ui, {.label = context_.text("common.ok"), .focused = true, .size = 17},
                 confirmButton_);
    }
    field_.draw(ui);
    drawParagraph(ui.canvas, refusal_.value_or(prompt_.help), helpArea_,
                  {ui.em(15), refusal_ ? kUiWarning : kUiMuted});
    drawFooter(context_, context_.text(byPad() ? "editor.prompt.pad" : "editor.prompt.keys"));
  }

 private:
  bool byPad() const { return context_.controls.device == Device::pad; }

  void submit() {
    refusal_ = prompt_.take(field_.text());
    if (refusal_) {
      context_.cue(Cue::refuse);
      return;
    }
    context_.screens.pop();
    context_.ui.typing.reset();
    if (prompt_.then) {
      prompt_.then(field_.text());
    }
  }

  Context& context_;
  TextPrompt prompt_;
  TextField field_;
  PadKeyboard keyboard_;
  std::optional<std::string> refusal_;
  Rect confirmButton_;
  CardLayout card_;
  Rect keyboardArea_;
  Rect helpArea_;
};

}  // namespace

void promptForText(Context& context, TextPrompt prompt) {
  context.ui.typing = Rect{};  // A quick typist starts before the card's first frame.
  context.screens.push(std::make_unique<TextPromptScreen>(context, std::move(prompt)));
}

}  // namespace yesterself
