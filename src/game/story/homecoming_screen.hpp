#pragma once

#include <memory>

#include "game/context.hpp"
#include "game/world_map.hpp"

namespace yesterself {

/// The last of the ending, to be played: the robot crosses the workshop, and lets the second pass.
/// It leads to the last world's epilogue, and the credits. The map must have a world.
std::unique_ptr<Screen> homecomingScreen(Context& context, WorldMap worldMap);

}  // namespace yesterself
