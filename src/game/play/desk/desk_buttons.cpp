#include "game/play/desk/desk_buttons.hpp"

#include <array>
#include <string_view>

#include "game/play/wording.hpp"
#include "ui/widgets.hpp"

namespace yesterself {
namespace {

struct ButtonFace {
  std::string_view label;
  std::string_view prompt;
  bool onPad = false;  ///< Whether a pad has a button of its own for it.
  float share = 1;     ///< Widths are fixed, so that no button moves from under the mouse.
};

/// In the order of `DeskButton`.
constexpr std::array<ButtonFace, kDeskButtons.size()> kButtonFaces{{
    {"play.button.retake", "accept", false, 1.45F},
    {"play.button.shorter", "slow", true, 1},
    {"play.button.longer", "view", true, 1.3F},
    {"play.button.delete", "remove", false, 1.5F},
    {"play.button.rehearse", "use", true, 1.05F},
    {"play.button.undo", "undo", false, 1.05F},
    {"play.button.redo", "redo", false, 1.05F},
    {"play.button.close", "timeline", true, 1.05F},
}};

Rect areaOfButton(const Ui& ui, DeskButton button, const Rect& row,
                  std::span<const DeskButton> shown) {
  constexpr float kFewestShares = 7;  // A few buttons stay in the middle, and do not grow huge.
  float before = 0;
  float total = 0;
  for (const DeskButton other : shown) {
    before += other < button ? kButtonFaces[indexOf(other)].share : 0;
    total += kButtonFaces[indexOf(other)].share;
  }
  const float gap = ui.px(6);
  const float unit = (row.w + gap) / std::max(total, kFewestShares);
  before += std::max(0.0F, kFewestShares - total) / 2;
  return {row.x + before * unit, row.y, kButtonFaces[indexOf(button)].share * unit - gap, row.h};
}

}  // namespace

std::optional<DeskButton> deskButtonAt(const Ui& ui, const Rect& row, Vec2 pixel,
                                       std::span<const DeskButton> shown) {
  for (const DeskButton button : shown) {
    if (areaOfButton(ui, button, row, shown).contains(pixel)) {
      return button;
    }
  }
  return std::nullopt;
}

void drawDeskButtons(Context& context, const Desk& desk, bool rehearsing, const Rect& row) {
  Ui& ui = context.ui;
  const bool pad = context.controls.device == Device::pad;
  for (const DeskButton button : desk.buttons()) {
    const ButtonFace& face = kButtonFaces[indexOf(button)];
    PushButton drawn{.label = context.text(
                         face.label, {{"loop", numberOf(desk.chosenLoop())},
                                      {"time", secondsText(context.text, desk.lengthening())}}),
                     .enabled = desk.enabled(button),
                     .focused = pad && button == desk.focus(),
                     .active = (button == DeskButton::rehearse && rehearsing) ||
                               (button == DeskButton::longer && desk.advice()),
                     .size = 14};
    if (ui.byTouch() ? button >= DeskButton::undo : !pad || face.onPad) {
      drawn.cap = ui.prompt(face.prompt);
    }
    if (pad && drawn.focused) {
      drawn.cap = ui.prompt("accept");
    }
    drawButton(ui, drawn, areaOfButton(ui, button, row, desk.buttons()));
  }
}

}  // namespace yesterself
