#pragma once

#include <memory>

#include "game/context.hpp"
#include "game/world_map.hpp"

namespace yesterself {

/// The ending, to be played. It leads to the credits, by way of the workshop if the last world has
/// an epilogue. The map must have a world.
std::unique_ptr<Screen> endingScreen(Context& context, const WorldMap& worldMap);

}  // namespace yesterself
