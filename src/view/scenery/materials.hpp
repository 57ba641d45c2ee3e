#pragma once

#include "sim/blueprint.hpp"
#include "view/palette.hpp"
#include "view/pen.hpp"
#include "view/scenery/ground.hpp"

// A map in its theme's materials. Each is one repeating picture under a few kept shades, so a level
// of any size needs the same few pictures.
namespace yesterself {

struct Masonry {
  const Pen& pen;
  const Theme& theme;
  const TileMap& map;
  const Ground& ground;
};

/// The back walls of covered places, and the brackets under ceilings.
void drawBackWalls(const Masonry& masonry);
/// Solid ground, without its edges.
void drawWallFaces(const Masonry& masonry);
/// Floors, ceilings, the sides of walls, and ledges.
void drawEdgePieces(const Masonry& masonry);

}  // namespace yesterself
