#pragma once

#include <memory>

#include "game/context.hpp"
#include "game/world_map.hpp"

namespace yesterself {

/// The map must have a pack.
std::unique_ptr<Screen> mapScreen(Context& context, std::shared_ptr<const WorldMap> worldMap);

}  // namespace yesterself
