#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "ui/ui.hpp"

namespace yesterself {

/// One line of a menu. Which members are set decides what it is.
struct MenuRow {
  std::string label;
  std::function<void()> choose;     ///< On `accept` or a click.
  std::string value;                ///< Shown at the right.
  std::vector<std::string> caps;    ///< Key caps at the right.
  std::function<void(int)> adjust;  ///< A choice: takes -1 or 1 from left, right or its arrows.
  std::optional<bool> on;           ///< A toggle.
  std::optional<float> share;       ///< A slider, from 0 to 1,
  std::function<void(float)> drag;  ///< which the mouse sets through this.
  std::string icon;                 ///< A sprite before the label.
  bool enabled = true;
  bool heading = false;  ///< Names the rows below it, and is passed over.
};

MenuRow headingRow(std::string label);
/// The references must outlive the row.
MenuRow toggleRow(std::string label, bool& on);
MenuRow percentRow(std::string label, int& percent, int least, int most, int step);

/// A column of rows with a focus, for keyboard, pad, mouse or finger. It scrolls if it must.
class Menu {
 public:
  /// `rowHeight` is in units, and grows with the text size.
  explicit Menu(float rowHeight = 46) : rowHeight_(rowHeight) {}

  /// Keeps the focus, so rows can be made afresh in every frame.
  void setRows(std::vector<MenuRow> rows);
  /// Calls at most one row's callback. The mouse finds the rows where they were last arranged.
  void update(Ui& ui);
  /// Puts the rows in `area`, and scrolls the focus into view.
  void arrange(const Ui& ui, const Rect& area);
  void draw(Ui& ui) const;
  /// Of all its rows, in pixels.
  float height(const Ui& ui) const;

  std::size_t focus() const { return focus_; }
  const MenuRow& focusedRow() const { return rows_.at(focus_); }
  void setFocus(std::size_t row);
  Rect rowArea(const Ui& ui, std::size_t row) const;

 private:
  float rowPixels(const Ui& ui) const;
  void step(int direction);
  /// Each returns whether it clicked the focused row.
  bool followMouse(Ui& ui);
  bool followFinger(Ui& ui);
  /// Returns whether there is a row there to focus.
  bool focusAt(Ui& ui, Vec2 pixel);

  float rowHeight_;
  std::vector<MenuRow> rows_;
  std::size_t focus_ = 0;
  std::size_t first_ = 0;  ///< The top one of the rows in view,
  std::size_t shown_ = 0;  ///< and how many there are.
  bool revealFocus_ = true;
  bool dragging_ = false;
  Rect area_;

  /// A finger that landed on the menu. Until it strays it is a tap, which counts when it lifts.
  struct Touch {
    std::size_t first = 0;  ///< As it was then.
    bool onRow = false;
    bool scrolls = false;
  };
  std::optional<Touch> touch_;
};

}  // namespace yesterself
