#pragma once

#include <memory>

#include "game/atlas.hpp"
#include "game/context.hpp"

namespace yesterself {

/// The atlas must have a region.
std::unique_ptr<Screen> mapScreen(Context& context, std::shared_ptr<const Atlas> atlas);

}  // namespace yesterself
