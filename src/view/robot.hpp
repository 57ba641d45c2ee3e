#pragma once

#include <cstdint>

#include "sim/field.hpp"
#include "view/pen.hpp"

namespace yesterself {

enum class Expression : std::uint8_t { calm, glad, strained, startled, dead };

/// How the robot holds itself. Places are in tiles from its feet, as if it faced right.
struct RobotPose {
  float facing = 1;  ///< -1 mirrors it.
  float lean = 0;    ///< Radians forwards.
  float squash = 0;  ///< The share of its height that it loses. Negative stretches it.
  float bob = 0;     ///< How far its head and body dip.
  Vec2 frontFoot{0.12F, 0};
  Vec2 backFoot{-0.12F, 0};
  Vec2 frontHand{0.31F, -0.24F};
  Vec2 backHand{-0.31F, -0.24F};
  Vec2 gaze;          ///< Where it looks, up to 1 long.
  Vec2 wind;          ///< Where its speed blows its scarf, up to 1 long.
  float seconds = 0;  ///< For its blinks and its scarf.
  bool backTurned = false;
  bool burdened = false;  ///< Stood on, so that its antenna is folded.
  Expression expression = Expression::calm;
};

/// With the pen at its feet.
void drawRobot(const Pen& pen, const RobotPose& pose, SelfId id, SelfKind kind);

}  // namespace yesterself
