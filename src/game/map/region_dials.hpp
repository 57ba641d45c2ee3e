#pragma once

#include <cstddef>
#include <optional>

#include "game/atlas.hpp"
#include "game/context.hpp"

// The top of the world map: the region's name, and a dial for each region that fills as it is won.

namespace yesterself {

void drawRegionDials(Context& context, const Atlas& atlas, std::size_t current);
std::optional<std::size_t> clickedRegion(const Ui& ui, const Atlas& atlas, std::size_t current);

}  // namespace yesterself
