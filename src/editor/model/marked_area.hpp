#pragma once

#include <optional>
#include <span>
#include <vector>

#include "editor/model/terrain_edits.hpp"

namespace yesterself {

/// A rectangle that has been copied. Its things are placed from its own top left tile.
struct Clipping {
  TileMap tiles;
  std::vector<Thing> things;
  std::vector<Prop> props;
};

/// A rectangle of a level's tiles, with the things and props that are in it. It floats: the tiles
/// that it covers come back when it moves on. That holds while nothing else changes the level.
///
/// A change that would put a thing off the map, or the pod on the core, gives nothing. It may
/// leave the level half changed.
class MarkedArea {
 public:
  MarkedArea(const Blueprint& level, TileArea area);
  /// With its top left tile as near to `corner` as it fits. A level gets no second pod or core.
  static std::optional<MarkedArea> pasted(Blueprint& level, Clipping clipping, Tile corner);

  TileArea area() const;
  const std::vector<ThingId>& things() const { return things_; }
  Clipping clipping(const Blueprint& level) const;

  /// As far as the map goes.
  std::optional<MarkedArea> moved(Blueprint& level, int x, int y) const;
  /// Along `&Tile::x`, left becomes right, for the way that things face and move as well.
  std::optional<MarkedArea> flipped(Blueprint& level, int Tile::* axis) const;
  /// Takes all of it out of the level, the pod and the core included.
  void lift(Blueprint& level) const;
  /// The same, but it leaves those two.
  void erase(Blueprint& level) const;

 private:
  MarkedArea() = default;
  /// Returns whether all of it found room.
  bool settle(Blueprint& level) const;
  Tile cornerNear(Tile wanted) const;

  Tile corner_;
  TileMap tiles_;
  TileMap beneath_;  ///< The whole map without it.
  std::vector<ThingId> things_;
  std::vector<std::size_t> props_;  ///< Their places in the level's list.
};

}  // namespace yesterself
