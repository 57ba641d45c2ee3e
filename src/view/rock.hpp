#pragma once

#include <cstdint>

#include "platform/image.hpp"
#include "sim/blueprint.hpp"
#include "view/palette.hpp"

namespace yesterself {

/// One bit for each tile of the three by three around a wall tile, set where there is no wall.
using OpenSides = std::uint16_t;

OpenSides openSidesOf(const TileMap& map, Tile tile);
/// A wall tile: rounded where it juts out, paler near the air, and lit on top.
Image rockTile(const Theme& theme, OpenSides open, int size);

}  // namespace yesterself
