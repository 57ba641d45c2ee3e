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

// In points, for play by touch. The thumbs' controls lie in the corners, beside the level.
constexpr float kTouchPanel = 98;
constexpr float kTouchButton = 40;
constexpr float kTouchGap = 6;
constexpr float kLeftThumb = 150;
constexpr float kRightThumb = 176;
constexpr float kCrossReach = 124;
constexpr float kWarpButtonReach = 74;

/// The panel grows for many lanes only into room that a level of 32 by 16 tiles leaves over.
float closedLanesHeight(const Ui& ui, float laneCount) {
  const Rect window = ui.canvas.bounds();
  const float wanted = ui.px(kRulerHeight + kPanelFoot + kClosedLane * laneCount);
  const float panel = std::max(ui.px(kClosedPanel), std::min(wanted, window.h - window.w / 2));
  return panel - ui.px(kRulerHeight + kPanelFoot);
}

/// The open panel leaves two thirds of the window to the level.
float openLanesHeight(const Ui& ui, float laneCount, float below) {
  const float room = std::floor(ui.canvas.bounds().h / 3) - below - ui.px(kRulerHeight);
  return std::max(1.0F, std::min(ui.px(56 * std::max(laneCount, 2.0F)), room));
}

/// Moves the closed timeline in between the thumbs, above a row of buttons.
void makeRoomForThumbs(PlayLayout& layout, const Ui& ui, float laneCount) {
  Rect window = ui.canvas.bounds();
  // On a tablet, a level of the usual shape leaves the thumbs room enough beneath it.
  const float spare = std::min(window.h - window.w / 2, ui.pt(kRightThumb));
  layout.panel = cutBottom(window, std::round(std::max(ui.pt(kTouchPanel), spare)));
  layout.scene = window;
  layout.notices.h = window.h - layout.notices.y;
  if (layout.panel.h < ui.pt(kRightThumb)) {
    cutLeft(layout.notices, ui.pt(kCrossReach));
  }
  cutRight(layout.notices, ui.pt(kWarpButtonReach));
  Rect middle = layout.panel;
  cutLeft(middle, ui.pt(kLeftThumb));
  cutRight(middle, ui.pt(kRightThumb));
  layout.touchRow =
      cutBottom(middle, ui.pt(kTouchButton + 2 * kTouchGap)).inset(0, ui.pt(kTouchGap));
  layout.clock = cutLeft(middle, layout.clock.w);
  layout.numbers = cutLeft(middle, layout.numbers.w);
  layout.ruler = cutTop(middle, layout.ruler.h);
  cutTop(layout.numbers, layout.ruler.h);
  layout.lanes = middle;
  layout.laneHeight = std::min(ui.px(kClosedLane), middle.h / laneCount);
  layout.hints = {};

  layout.touchMenu = rectAround({window.w - ui.pt(28), ui.pt(26)}, ui.pt(kTouchButton));
  layout.count.x -= ui.pt(kTouchButton + 2 * kTouchGap);
  layout.status.w -= ui.pt(kTouchButton + 2 * kTouchGap);
}

}  // namespace

PlayLayout layOutPlay(const Ui& ui, std::size_t laneCount, bool open) {
  const Rect window = ui.canvas.bounds();
  const float lanes = static_cast<float>(laneCount);
  const float margin = ui.px(kPlayMargin);
  PlayLayout layout;
  layout.open = open;
  layout.byTouch = ui.byTouch();
  const bool fingered = open && layout.byTouch;
  const float buttonsHeight =
      fingered ? ui.pt(kTouchButton) : std::min(ui.em(kButtonsHeight), window.h / 15);
  const float tipHeight = std::min(ui.em(kTipHeight), window.h / 18);
  const float below = open ? tipHeight + buttonsHeight + ui.px(10) : ui.px(kPanelFoot);

  const float lanesHeight = open ? openLanesHeight(ui, lanes, below) : closedLanesHeight(ui, lanes);
  layout.laneHeight =
      open ? lanesHeight / lanes : std::min(ui.px(kClosedLane), lanesHeight / lanes);
  const float top = std::round(window.h - below - lanesHeight - ui.px(kRulerHeight));
  layout.scene = {0, 0, window.w, top};
  layout.panel = {0, top, window.w, window.h - top};

  layout.clock = {margin, top, ui.px(kClockWidth), ui.px(kClosedPanel)};
  layout.numbers = {layout.clock.right(), top + ui.px(kRulerHeight),
                    fingered ? ui.pt(kTouchButton) : ui.px(kNumbersWidth), lanesHeight};
  const float left = layout.numbers.right();
  const float right = window.w - margin - (open ? 0 : ui.px(kHintsWidth));
  layout.ruler = {left, top, right - left, ui.px(kRulerHeight)};
  layout.lanes = {left, layout.numbers.y, right - left, lanesHeight};
  if (open) {
    layout.tip = {margin, layout.lanes.bottom(), window.w - 2 * margin, tipHeight};
    layout.buttons = {margin, layout.tip.bottom(), layout.tip.w, buttonsHeight};
  } else {
    layout.hints = {right + margin, top + ui.px(6), window.w - right - margin - ui.px(6),
                    ui.px(kClosedPanel - 12)};
  }

  const float row = ui.px(kTopRow);
  layout.title = {margin, 0, window.w * 0.21F, row};
  layout.count = {window.w - margin - layout.title.w, 0, layout.title.w, row};
  layout.status = {layout.title.right(), 0, layout.count.x - layout.title.right(), row};
  layout.notices = {0, row, window.w, top - row};
  if (fingered) {
    layout.touchRow = cutLeft(layout.buttons, ui.pt(2 * kTouchButton + 4));
    cutLeft(layout.buttons, ui.pt(kTouchGap));
  } else if (layout.byTouch) {
    makeRoomForThumbs(layout, ui, lanes);
  }
  return layout;
}

}  // namespace yesterself
