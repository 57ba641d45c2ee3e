#pragma once

#include <cstddef>
#include <optional>

#include "game/context.hpp"
#include "game/world_map.hpp"

// The top of the world map: the pack's name, and a dial for each pack that fills as it is won.

namespace yesterself {

void drawPackDials(Context& context, const WorldMap& worldMap, std::size_t current);
std::optional<std::size_t> clickedPack(const Ui& ui, const WorldMap& worldMap, std::size_t current);

}  // namespace yesterself
