#include "ui/dialog.hpp"

#include <algorithm>
#include <utility>

#include "platform/text.hpp"

namespace yesterself {
namespace {

constexpr float kDialogTitleSize = 26;
constexpr float kQuestionSize = 18;
constexpr float kAnswerSize = 17;

}  // namespace

Dialog::Dialog(std::string title, std::string text, std::vector<Answer> answers)
    : title_(std::move(title)), text_(std::move(text)), answers_(std::move(answers)) {}

const Answer* Dialog::update(Ui& ui) {
  const NavSet nav = ui.controls.nav;
  const std::size_t count = answers_.size();
  const std::size_t before = focus_;
  if (nav.has(Nav::left) || nav.has(Nav::up)) {
    focus_ = (focus_ + count - 1) % count;
  } else if (nav.has(Nav::right) || nav.has(Nav::down) || ui.controls.struck("Tab")) {
    focus_ = (focus_ + 1) % count;
  }
  const std::vector<Rect> buttons = layOut(ui).buttons;
  bool chosen = nav.has(Nav::accept);
  for (std::size_t index = 0; index < count; ++index) {
    const bool clicked = ui.clicked(buttons[index]);
    if (clicked || (ui.controls.mouse.moved != Vec2{} && ui.hovered(buttons[index]))) {
      focus_ = index;
      chosen |= clicked;
    }
  }
  if (nav.has(Nav::back)) {
    ui.feedback(Feedback::back);
    return &answers_.back();
  }
  if (chosen || focus_ != before) {
    ui.feedback(chosen ? Feedback::confirm : Feedback::move);
  }
  return chosen ? &answers_[focus_] : nullptr;
}

PushButton Dialog::buttonFor(std::size_t answer) const {
  return {.label = answers_[answer].label, .focused = answer == focus_, .size = kAnswerSize};
}

Dialog::Layout Dialog::layOut(const Ui& ui) const {
  const Rect window = ui.canvas.bounds();
  const float padding = ui.px(32);
  const float gap = ui.px(12);
  const float size = ui.em(kQuestionSize);
  float widest = ui.em(130);
  for (std::size_t index = 0; index < answers_.size(); ++index) {
    widest = std::max(widest, buttonWidth(ui, buttonFor(index)));
  }
  const auto count = static_cast<float>(answers_.size());
  const float wanted =
      std::max({ui.em(text_.size() > 200 ? 800 : 520), (widest + gap) * count - gap,
                textWidth(ui.canvas, title_, ui.em(kDialogTitleSize)) + 1});
  const float width = std::min(wanted, window.w - 4 * padding);
  const float titleHeight = ui.em(40);
  const float buttonHeight = ui.em(44);
  const float frame = titleHeight + buttonHeight + 3 * gap + 2 * padding;
  const auto lines = static_cast<float>(wrapText(ui.canvas, text_, size, width).size());
  const float textHeight = std::min(lines * lineHeight(size) + 1, window.h - frame - 2 * padding);

  const Rect card = rectAround(window.centre(), width + 2 * padding, frame + textHeight);
  const Rect inside = card.inset(padding);
  Layout layout{card,
                {inside.x, inside.y, width, titleHeight},
                {inside.x, inside.y + titleHeight + gap, width, textHeight}};
  const float stride = std::min(widest + gap, (width + gap) / count);
  for (std::size_t index = 0; index < answers_.size(); ++index) {
    layout.buttons.push_back({inside.right() + gap - stride * (count - static_cast<float>(index)),
                              inside.bottom() - buttonHeight, stride - gap, buttonHeight});
  }
  return layout;
}

void Dialog::draw(Ui& ui) const {
  const Layout layout = layOut(ui);
  drawPanel(ui, layout.card);
  drawTextIn(ui.canvas, title_, layout.title, {ui.em(kDialogTitleSize), kUiText});
  drawParagraph(ui.canvas, text_, layout.text, {ui.em(kQuestionSize), kUiMuted});
  for (std::size_t index = 0; index < answers_.size(); ++index) {
    drawButton(ui, buttonFor(index), layout.buttons[index]);
  }
}

}  // namespace yesterself
