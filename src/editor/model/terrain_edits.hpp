#pragma once

#include "editor/model/level_draft.hpp"
#include "sim/blueprint.hpp"

namespace yesterself {

/// A rectangle of tiles, both corners included.
struct TileArea {
  Tile first;
  Tile last;

  bool contains(Tile tile) const {
    return first.x <= tile.x && tile.x <= last.x && first.y <= tile.y && tile.y <= last.y;
  }
};

/// The area with these opposite corners.
TileArea areaBetween(Tile a, Tile b);
Tile clampedTo(const TileMap& map, Tile tile);

/// The pod and the core: a level has one of each.
constexpr bool isLandmark(Terrain terrain) {
  return terrain == Terrain::pod || terrain == Terrain::core;
}

/// Painting a landmark moves it, and nothing paints over one.
void paintTile(TileMap& map, Tile tile, Terrain terrain);
/// Leaves no gap, however far the pointer jumped.
void paintLine(TileMap& map, Tile from, Tile to, Terrain terrain);
void paintArea(TileMap& map, TileArea area, Terrain terrain);
/// Paints the patch of like tiles around `start`.
void floodFill(TileMap& map, Tile start, Terrain terrain);

inline constexpr int kSmallestMapSide = 3;

/// Moves one side of the room outwards, or inwards if `by` is negative, taking its wall along. It
/// stops at the limits and before it would cut off a landmark or a thing. Returns how far it went.
/// Hints, plans, clicks and expected tiles move with what they aim at.
Tiles moveSide(LevelDraft& draft, Direction side, Tiles by);

}  // namespace yesterself
