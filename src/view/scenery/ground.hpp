#pragma once

#include <cstdint>
#include <vector>

#include "platform/rect.hpp"
#include "sim/blueprint.hpp"

namespace yesterself {

/// The floor that the skyline stands on. Only pits lie below it.
int horizonOf(const TileMap& map);
/// The smallest rectangle that holds all that is not wall.
Rect openAreaOf(const TileMap& map);

/// How a map is lit, and which of its air is under cover.
class Ground {
 public:
  static constexpr int kDeepestShade = 7;

  Ground() = default;
  explicit Ground(const TileMap& map);

  /// Lifts the shade around a lamp.
  void light(Vec2 place, float reach);

  /// At a tile's top left corner: 0 is fully lit.
  int shadeAt(Tile corner) const;
  /// Whether a back wall hides the sky there.
  bool indoors(Tile tile) const;

 private:
  /// Shade goes on this many tiles beyond the map.
  static constexpr int kMargin = 3;

  bool holds(Tile tile) const;
  std::size_t offset(Tile tile) const;
  void findShade(const TileMap& map);
  void findCover(const TileMap& map);
  void dropNarrowCover(const TileMap& map);

  int width_ = 0;
  int height_ = 0;
  std::vector<std::uint8_t> shade_;
  std::vector<std::uint8_t> indoors_;
};

}  // namespace yesterself
