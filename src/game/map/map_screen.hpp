#pragma once

#include <memory>

#include "game/context.hpp"
#include "game/world_map.hpp"

namespace yesterself {

/// The map must have a pack. Its levels inherit what was saved under their earlier keys.
std::unique_ptr<Screen> mapScreen(Context& context, std::shared_ptr<WorldMap> worldMap);

}  // namespace yesterself
