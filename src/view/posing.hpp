#pragma once

#include "view/robot.hpp"
#include "view/tableau.hpp"

namespace yesterself {

/// The pose that follows from what a self is doing, and from what has just happened to it.
RobotPose poseOf(const Tableau& tableau, SelfId id);

}  // namespace yesterself
