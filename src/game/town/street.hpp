#pragma once

#include "game/town/framing.hpp"
#include "game/town/town.hpp"
#include "platform/canvas.hpp"

namespace yesterself {

/// Where a house's picture lies, from the middle of its plot.
inline constexpr Rect kHouseArea{-100, -280, 200, 282};
/// The robot's height, in the town's units.
inline constexpr float kRobotInTown = 44;

/// Where a house's core hangs until it is fetched, from the middle of its plot.
inline constexpr Vec2 kCoreOverDoor{0, -84};

void drawWaitingCore(const Pen& street, float x, float seconds);
/// Covers the canvas.
void drawTown(Canvas& canvas, const Town& town, const Framing& framing);

}  // namespace yesterself
