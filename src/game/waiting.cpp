#include "game/waiting.hpp"

#include <cmath>
#include <string>
#include <string_view>

#include "game/menus/menu_parts.hpp"
#include "platform/system/late_data.hpp"
#include "platform/text.hpp"

namespace yesterself {
namespace {

/// Nothing else moves meanwhile, and a card that came for one frame would only flicker.
constexpr int kSharesBeforeCard = 4;
constexpr int kSharesUnderCard = 2;

class WaitingCard : public Screen {
 public:
  /// `waits` is asked once in each frame.
  WaitingCard(Context& context, std::string why, std::function<bool()> waits,
              std::function<void()> then)
      : context_(context), why_(std::move(why)), waits_(std::move(waits)), then_(std::move(then)) {}

  std::string_view name() const override { return "waiting"; }
  bool overlay() const override { return true; }

  void update(float seconds) override {
    age_ += context_.settings.reducedMotion ? 0 : seconds;
    if (!popOnBack(context_) && !waits_()) {
      context_.screens.pop();
      then_();
    }
  }

  void draw() const override {
    Ui& ui = context_.ui;
    const CardLayout card(ui, {520, 176});
    drawCard(ui, card, context_.text("screen.waiting"));
    Rect inside = card.inside.inset(ui.px(10), 0);
    drawTextIn(ui.canvas, why_, cutTop(inside, ui.em(30)), {ui.em(17), kUiMuted});
    Rect bar = rectAround(inside.centre(), inside.w, ui.px(10));
    ui.canvas.roundRect(bar, bar.h / 2, kUiNight);
    bar.x += bar.w * 0.375F * (1 + std::sin(age_ * 3));
    bar.w /= 4;
    ui.canvas.roundRect(bar, bar.h / 2, kUiAccent);
    drawFooter(context_, {});
  }

 private:
  Context& context_;
  std::string why_;
  std::function<bool()> waits_;
  std::function<void()> then_;
  float age_ = 0;
};

}  // namespace

void workThen(Context& context, std::function<bool()> slice, std::function<void()> then) {
  if (sliceFor(context.workShare * kSharesBeforeCard, slice)) {
    const auto works = [&context, slice = std::move(slice)] {
      return sliceFor(context.workShare * kSharesUnderCard, slice);
    };
    context.screens.push(std::make_unique<WaitingCard>(context, context.text("waiting.text"), works,
                                                       std::move(then)));
  } else {
    then();
  }
}

void whenDataIsHere(Context& context, std::function<void()> then) {
  if (dataIsComing()) {
    context.screens.push(std::make_unique<WaitingCard>(context, context.text("waiting.download"),
                                                       dataIsComing, std::move(then)));
  } else {
    then();
  }
}

}  // namespace yesterself
