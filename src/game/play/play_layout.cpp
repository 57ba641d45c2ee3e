#include "game/play/play_layout.hpp"

#include <algorithm>
#include <cmath>

namespace yesterself {
namespace {

// In the interface's units.
constexpr float kPlayMargin = 18;
constexpr float kTopRow = 40;
constexpr float kClosedPanel = 80;
constexpr float kRulerHeight = 20;
constexpr float kPanelFoot = 4;
constexpr float kClosedLane = 19;
constexpr float kClockWidth = 104;
constexpr float kNumbersWidth = 26;
constexpr float kHintsWidth = 262;
constexpr float kTipHeight = 30;
constexpr float kButtonsHeight = 36;

/// The panel grows for many lanes only into room that a level of 32 by 16 tiles leaves over.
float closedLanesHeight(const Ui& ui, float laneCount) {
  const Rect window = ui.canvas.bounds();
  const float wanted = ui.px(kRulerHeight + kPanelFoot + kClosedLane * laneCount);
  const float panel = std::max(ui.px(kClosedPanel), std::min(wanted, window.h - window.w / 2));
  return panel - ui.px(kRulerHeight + kPanelFoot);
}

}  // namespace

PlayLayout layOutPlay(const Ui& ui, std::size_t laneCount, bool open) {
  const Rect window = ui.canvas.bounds();
  const float lanes = static_cast<float>(laneCount);
  const float margin = ui.px(kPlayMargin);
  PlayLayout layout;
  layout.open = open;

  const float lanesHeight =
      open ? ui.px(std::max(std::clamp(190 / lanes, 15.0F, 56.0F) * lanes, 84.0F))
           : closedLanesHeight(ui, lanes);
  layout.laneHeight =
      open ? lanesHeight / lanes : std::min(ui.px(kClosedLane), lanesHeight / lanes);
  const float below = open ? ui.em(kTipHeight + kButtonsHeight) + ui.px(10) : ui.px(kPanelFoot);
  const float top = std::round(window.h - below - lanesHeight - ui.px(kRulerHeight));
  layout.scene = {0, 0, window.w, top};
  layout.panel = {0, top, window.w, window.h - top};

  layout.clock = {margin, top, ui.px(kClockWidth), ui.px(kClosedPanel)};
  layout.numbers = {layout.clock.right(), top + ui.px(kRulerHeight), ui.px(kNumbersWidth),
                    lanesHeight};
  const float left = layout.numbers.right();
  const float right = window.w - margin - (open ? 0 : ui.px(kHintsWidth));
  layout.ruler = {left, top, right - left, ui.px(kRulerHeight)};
  layout.lanes = {left, layout.numbers.y, right - left, lanesHeight};
  if (open) {
    layout.tip = {margin, layout.lanes.bottom(), window.w - 2 * margin, ui.em(kTipHeight)};
    layout.buttons = {margin, layout.tip.bottom(), layout.tip.w, ui.em(kButtonsHeight)};
  } else {
    layout.hints = {right + margin, top + ui.px(6), window.w - right - margin - ui.px(6),
                    ui.px(kClosedPanel - 12)};
  }

  const float row = ui.px(kTopRow);
  layout.title = {margin, 0, window.w * 0.21F, row};
  layout.count = {window.w - margin - layout.title.w, 0, layout.title.w, row};
  layout.status = {layout.title.right(), 0, layout.count.x - layout.title.right(), row};
  return layout;
}

}  // namespace yesterself
