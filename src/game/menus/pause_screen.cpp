#include "game/menus/pause_screen.hpp"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "game/menus/controls_screen.hpp"
#include "game/menus/hint_slots.hpp"
#include "game/menus/menu_parts.hpp"
#include "game/menus/settings_screen.hpp"
#include "game/play/guidance/hint_marks.hpp"
#include "ui/rich_text.hpp"

namespace yesterself {
namespace {

constexpr float kHintSize = 17;
constexpr float kSmallHintSize = 14;  ///< To which a hint shrinks before it takes more room.
constexpr float kHintBadgeWidth = 60;
constexpr float kHintMargin = 16;

class PauseScreen : public CardScreen {
 public:
  PauseScreen(Context& context, PauseOffer offer)
      : context_(context),
        offer_(std::move(offer)),
        newest_(offer_.lastHint > 0 ? std::min(offer_.lastHint, hintCount()) : hintsSeen()) {
    context_.cue(Cue::pause);
  }

  std::string_view name() const override { return "pause"; }

  void update(float /*seconds*/) override {
    const Controls& controls = context_.controls;
    if (controls.pressed.has(Action::pause) && controls.nav.empty()) {
      context_.screens.pop();
    } else if (!popOnBack(context_)) {
      menu_.setRows(rows());
      menu_.update(context_.ui);
      for (const HintSlot& slot : slots_) {
        if (context_.ui.clicked(slot.area)) {
          showHint(std::min(static_cast<int>(slot.hint), hintsSeen()) + 1);
        }
      }
    }
  }

  void arrange() override {
    const Ui& ui = context_.ui;
    menu_.setRows(rows());
    const float height = 104 + menu_.height(ui) / ui.em(1);
    if (hints().empty()) {
      card_ = {ui, {480, height}};
      menu_.arrange(ui, card_.inside);
      return;
    }
    arrangeHints({880, height}, 0.55F);
    longHints_ = std::ranges::any_of(hints(), [&](const std::string& hint) {
      return (heightOfHint(hint) + ui.px(10)) * kMostHintSlots > hintsArea_.h;
    });
    if (longHints_) {
      arrangeHints({1180, std::max(height, 640.0F)}, 0.66F);
    }
  }

  void draw() const override {
    drawCard(context_.ui, card_, context_.text("screen.pause"),
             headingOf(context_.text, offer_.entry));
    for (const HintSlot& slot : slots_) {
      drawHint(static_cast<int>(slot.hint), slot.area);
    }
    menu_.draw(context_.ui);
    drawFooter(context_, context_.text("common.prompts"));
  }

 private:
  std::vector<std::string> hints() const {
    std::vector<std::string> all = offer_.entry.level.value->hints;
    for (std::string& hint : all) {
      hint = context_.text.authored(hint);
    }
    return all;
  }
  int hintCount() const { return static_cast<int>(hints().size()); }
  int hintsSeen() const { return std::min(offer_.record().hintsSeen, hintCount()); }

  std::vector<MenuRow> rows() {
    const Phrasebook& text = context_.text;
    ScreenStack& screens = context_.screens;
    std::vector<MenuRow> rows;
    const auto add = [&](std::string_view key, const char* icon, std::function<void()> choose) {
      rows.push_back({.label = text(key), .choose = std::move(choose), .icon = icon});
    };
    add("pause.resume", "ui/menu-play", [&screens] { screens.pop(); });
    add("pause.restart", "ui/menu-restart", [this] {
      offer_.restart();
      context_.screens.pop();
    });
    if (hintCount() > 0) {
      add("pause.hint", "ui/menu-hint", [this] { showHint(newest_ % hintCount() + 1); });
      rows.back().value = text("common.share", {{"count", hintsSeen()}, {"total", hintCount()}});
    }
    if (offer_.watchSolution) {
      add("pause.solution", "ui/menu-watch", [this] { offerSolution(); });
    }
    add("screen.controls", "ui/menu-controls",
        [this] { context_.screens.push(controlsScreen(context_)); });
    add("screen.settings", "ui/menu-settings",
        [this] { context_.screens.push(settingsScreen(context_)); });
    add(offer_.onMap ? "pause.to_map" : "pause.leave", "ui/menu-leave",
        [&screens] { screens.pop(2); });
    return rows;
  }

  void showHint(int number) {
    offer_.showHint(number);
    context_.cue(Cue::hint);
    context_.screens.pop();
  }

  void offerSolution() {
    const Phrasebook& text = context_.text;
    if (offer_.record().best || offer_.record().solutionSeen) {
      offer_.watchSolution();
      return;
    }
    context_.ask(text("pause.spoil"), text("pause.spoil_text"),
                 {{text("pause.spoil_yes"), offer_.watchSolution}, {text("pause.spoil_no")}});
  }

  float heightOfHint(std::string_view hint) const {
    const Ui& ui = context_.ui;
    const float width = hintsArea_.w - ui.px(kHintBadgeWidth + kHintMargin);
    const float words =
        measureRichText(ui, readHintMarks(hint).words, width, {{ui.em(kSmallHintSize)}}).y;
    return std::max(words, ui.em(44)) + ui.px(kHintMargin);
  }

  /// `share` is the hints' part of the card's width.
  void arrangeHints(Vec2 size, float share) {
    const Ui& ui = context_.ui;
    card_ = {ui, size};
    Rect inside = card_.inside;
    hintsArea_ = cutRight(inside, inside.w * share);
    cutRight(inside, ui.px(24));
    menu_.arrange(ui, inside);
    std::vector<float> needs(hints().size());
    for (int hint = 0; hint < hintCount(); ++hint) {
      needs[hint] = heightOfHint(hint < hintsSeen() ? hints()[hint] : "");
    }
    slots_ = hintSlots(needs, std::max(0, newest_ - 1), hintsArea_, ui.px(10));
  }

  void drawHint(int hint, Rect slot) const {
    Ui& ui = context_.ui;
    const bool seen = hint < hintsSeen();
    ui.canvas.roundRect(slot, ui.px(10), seen ? kUiRaised : faded(kUiNight, 0.55F));
    const Vec2 badge = cutLeft(slot, ui.px(kHintBadgeWidth)).centre();
    ui.canvas.disc(badge, ui.px(16), seen ? kUiGood : kUiRaised);
    drawText(ui.canvas, std::to_string(hint + 1), badge,
             {ui.px(18), seen ? kUiNight : kUiMuted, Align::centre});
    cutRight(slot, ui.px(kHintMargin));
    const char* hidden = hint == 0                 ? "pause.hint_first"
                         : hint + 1 == hintCount() ? "pause.hint_last"
                                                   : "pause.hint_more";
    drawRichTextIn(ui, seen ? readHintMarks(hints()[hint]).words : context_.text(hidden),
                   slot.inset(0, ui.px(6)), {{ui.em(kHintSize), seen ? kUiText : kUiFaint}});
  }

  Context& context_;
  PauseOffer offer_;
  int newest_;  ///< The number of the last hint in view.
  Menu menu_{48};
  Rect hintsArea_;
  std::vector<HintSlot> slots_;
  bool longHints_ = false;
  CardLayout card_;
};

}  // namespace

std::unique_ptr<Screen> pauseScreen(Context& context, PauseOffer offer) {
  return std::make_unique<PauseScreen>(context, std::move(offer));
}

}  // namespace yesterself
