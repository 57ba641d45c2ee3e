#pragma once

#include <cstddef>
#include <optional>

#include "game/context.hpp"
#include "game/map/totals.hpp"
#include "game/world_map.hpp"

// The top of the world map: the pack's name, a dial for each pack that fills as it is won, and the
// player's totals.

namespace yesterself {

void drawPackDials(Context& context, const WorldMap& worldMap, std::size_t current,
                   const LoopsLeft& loopsLeft);
std::optional<std::size_t> clickedPack(const Ui& ui, const WorldMap& worldMap, std::size_t current);
/// Under the totals, at the right.
Vec2 cornerUnderTotals(const Ui& ui, const WorldMap& worldMap);

}  // namespace yesterself
