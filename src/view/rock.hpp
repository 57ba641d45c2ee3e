#pragma once

#include <cstdint>

#include "sim/blueprint.hpp"
#include "view/palette.hpp"
#include "view/pen.hpp"

namespace yesterself {

/// One bit for each tile of the three by three around a wall tile, set where air shapes it.
using OpenSides = std::uint16_t;

OpenSides openSidesOf(const TileMap& map, Tile tile);
/// A wall tile: rounded where it juts out, paler near the air, and lit on top.
void drawRock(const Pen& pen, const Theme& theme, OpenSides open, Tile tile);

}  // namespace yesterself
