#pragma once

#include "platform/canvas.hpp"
#include "timeline/timeline.hpp"
#include "view/camera.hpp"

// What `shot` can draw over a room, for the author of a plan.

namespace yesterself {

/// The edges of the tiles, and the numbers of the columns and rows.
void drawTileGrid(Canvas& canvas, const Camera& camera, const TileMap& map);

/// The way of each self through the whole of the cursor's loop, with arrows.
void drawWaysOfSelves(Canvas& canvas, const Camera& camera, const Timeline& timeline);

}  // namespace yesterself
