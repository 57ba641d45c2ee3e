#pragma once

#include <string_view>

#include "game/context.hpp"
#include "game/story/finale.hpp"
#include "view/pen.hpp"

// How the player moves the robot in the ending, and is shown what to do.

namespace yesterself {

/// It walks by the keys, or towards a held finger or button. `ground` is what it is drawn with.
Finale::Wish wishOf(const Controls& controls, const Pen& ground, const Stroller& robot);
/// An arrow beside the robot. `way` is -1 or 1.
void drawWayOn(const Pen& ground, const Stroller& robot, float way);
/// The text of that key, around a place in pixels.
void drawTip(Context& context, std::string_view key, Vec2 centre);

}  // namespace yesterself
