#include "sim/blueprint.hpp"

#include <algorithm>

namespace yesterself {

TileMap::TileMap(int width, int height, Terrain fill)
    : width_(width), height_(height), tiles_(static_cast<std::size_t>(width) * height, fill) {}

void TileMap::set(Tile tile, Terrain terrain) {
  if (contains(tile)) {
    tiles_[offset(tile)] = terrain;
  }
}

std::optional<Tile> TileMap::find(Terrain terrain) const {
  const auto found = std::ranges::find(tiles_, terrain);
  if (found == tiles_.end()) {
    return std::nullopt;
  }
  const auto place = static_cast<int>(found - tiles_.begin());
  return Tile{place % width_, place / width_};
}

bool sameDesign(Blueprint a, const Blueprint& b) {
  a.rules = b.rules;
  return a == b;
}

}  // namespace yesterself
