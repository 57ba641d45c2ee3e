#pragma once

#include "sim/level.hpp"
#include "sim/world.hpp"
#include "view/camera.hpp"

namespace yesterself {

/// The place for a card of `size` within `bounds` that hides the least of what matters in the
/// level, and of such places, the one nearest to the pixel `near`.
Rect quietSpot(const Level& level, const World& world, const Camera& camera, const Rect& bounds,
               Vec2 size, Vec2 near);

}  // namespace yesterself
