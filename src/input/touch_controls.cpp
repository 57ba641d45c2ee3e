#include "input/touch_controls.hpp"

#include <algorithm>
#include <cmath>

namespace yesterself {
namespace {

// In radii.
constexpr float kTouchReach = 1.3F;
constexpr float kCrossDeadZone = 0.16F;
/// A running thumb wanders up and down, which must not grab a ladder or drop through a ledge.
constexpr float kCrossClimbs = 0.4F;
/// The tangent of the angle from an axis at which the other joins in.
constexpr float kCrossDiagonal = 0.6F;

}  // namespace

ActionSet TouchCross::directionsAt(Vec2 finger) const {
  const Vec2 lean = (finger - centre) / radius;
  const Vec2 size{std::abs(lean.x), std::abs(lean.y)};
  ActionSet directions;
  if (size.x > kCrossDeadZone && size.x > size.y * kCrossDiagonal) {
    directions.add(lean.x < 0 ? Action::left : Action::right);
  }
  if (size.y > kCrossClimbs && size.y > size.x * kCrossDiagonal) {
    directions.add(lean.y < 0 ? Action::up : Action::down);
  }
  return directions;
}

std::optional<Action> TouchControls::buttonAt(Vec2 finger) const {
  std::optional<Action> nearest;
  float least = kTouchReach;
  for (const TouchButton& button : buttons) {
    const Vec2 offset = finger - button.area.centre();
    const float straight = std::max(0.0F, button.area.w - button.area.h) / 2;
    const float distance =
        lengthOf({std::max(0.0F, std::abs(offset.x) - straight), offset.y}) / (button.area.h / 2);
    if (distance < least) {
      least = distance;
      nearest = button.action;
    }
  }
  return nearest;
}

bool TouchControls::onCross(Vec2 finger) const {
  return cross && lengthOf(finger - cross->centre) < cross->radius * kTouchReach;
}

}  // namespace yesterself
