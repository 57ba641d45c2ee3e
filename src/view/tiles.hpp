#pragma once

#include "sim/blueprint.hpp"
#include "view/palette.hpp"
#include "view/pen.hpp"

namespace yesterself {

/// A ledge, a ladder or spikes; nothing for any other tile.
void drawFurniture(const Pen& pen, const Theme& theme, const TileMap& map, Tile tile);
void drawCrackedWall(const Pen& pen, const Theme& theme, const TileMap& map, Tile tile);

}  // namespace yesterself
