#pragma once

#include <optional>

#include "view/robot.hpp"
#include "view/tableau.hpp"

namespace yesterself {

/// The pose that follows from what a self is doing, and from what has just happened to it.
RobotPose poseOf(const Tableau& tableau, SelfId id);

/// Of a robot outside any level, which has covered `ground` tiles and goes at `speed`, from 0 to 1.
/// In the air, `falling` runs from -1 to 1.
void poseMoving(RobotPose& pose, float ground, float speed, std::optional<float> falling);

}  // namespace yesterself
