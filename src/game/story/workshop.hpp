#pragma once

#include <string_view>

#include "game/town/stroller.hpp"
#include "platform/canvas.hpp"
#include "view/pen.hpp"

// The Clockmaker's room, and the second that stopped in it.

namespace yesterself {

/// On its floor, in the town's units: where the robot's hand is under the cup.
inline constexpr float kUnderTheCup = 33;
/// How far the cup had fallen when the Clock stopped.
inline constexpr float kCupStopped = 0.6F;

struct Workshop {
  float cup = kCupStopped;  ///< From 0, on the bench, to 1, in the robot's hand.
  bool eyesOpen = false;
  float daylight = 0;  ///< From 0 to 1. The pod goes out as it comes.
  float seconds = 0;
};

/// Draws a picture of 1600 by 900, of which the middle 900 always show. Returns a pen at its
/// middle.
Pen drawStoryPicture(Canvas& canvas, std::string_view name);
/// For what stands on its floor, in the town's units.
Pen workshopFloor(Canvas& canvas);
/// Covers the canvas.
void drawWorkshop(Canvas& canvas, const Workshop& workshop, const Stroller& robot,
                  const RobotPose& pose);
/// Holds its hand out for the cup, by a `share` from 0 to 1.
void reachForCup(RobotPose& pose, float share);

}  // namespace yesterself
