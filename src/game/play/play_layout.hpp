#pragma once

#include <cstddef>

#include "ui/ui.hpp"

namespace yesterself {

/// Where each part of the play screen is, in pixels.
struct PlayLayout {
  Rect scene;
  Rect title;  ///< These three share the level's top row, which is wall.
  Rect status;
  Rect count;

  Rect notices;  ///< Where a card may lie: under that row, and clear of the thumbs.
  Rect panel;
  Rect clock;
  Rect numbers;  ///< Beside the lanes.
  Rect ruler;
  Rect lanes;
  float laneHeight = 0;
  Rect hints;    ///< Only while the timeline is closed,
  Rect tip;      ///< and these two
  Rect buttons;  ///< while it is open.
  /// By touch: the buttons for time, or while the timeline is open, those for single steps.
  Rect touchRow;
  Rect touchMenu;
  bool open = false;
  bool byTouch = false;

  Rect lane(std::size_t index) const {
    return {lanes.x, lanes.y + laneHeight * static_cast<float>(index), lanes.w, laneHeight};
  }
  /// The reminders of keys are in two columns of three. The last is the button for the menu.
  Rect hint(int column, int row) const {
    const Vec2 corner = hints.at(static_cast<float>(column) / 2, static_cast<float>(row) / 3);
    return {corner.x, corner.y, hints.w * 0.48F, hints.h / 3};
  }
  Rect menuButton() const { return byTouch ? touchMenu : hint(1, 2); }
  /// The ruler and the lanes together.
  Rect chart() const { return {ruler.x, ruler.y, ruler.w, lanes.bottom() - ruler.y}; }
};

PlayLayout layOutPlay(const Ui& ui, std::size_t laneCount, bool open);

}  // namespace yesterself
