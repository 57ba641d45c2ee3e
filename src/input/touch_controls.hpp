#pragma once

#include <optional>
#include <vector>

#include "input/action.hpp"
#include "platform/rect.hpp"

namespace yesterself {

/// Holds its action from when a finger lands on it until that finger lifts.
struct TouchButton {
  Action action{};
  Rect area;  ///< Its ends are round.
};

/// Holds one or two of the four directions, by where the finger that landed on it is now.
struct TouchCross {
  Vec2 centre;
  float radius = 0;

  ActionSet directionsAt(Vec2 finger) const;
};

/// The controls that a screen shows to fingers, in pixels. Each also takes a near miss.
struct TouchControls {
  std::optional<TouchCross> cross;
  std::vector<TouchButton> buttons;

  /// The nearest of those within reach.
  std::optional<Action> buttonAt(Vec2 finger) const;
  bool onCross(Vec2 finger) const;
};

}  // namespace yesterself
