#pragma once

#include "platform/image_cache.hpp"
#include "view/tableau.hpp"

namespace yesterself {

/// The tiles of one map, painted in square chunks as they come into view.
class TerrainPicture {
 public:
  void draw(const Tableau& tableau, const Camera& camera);
  std::size_t bytes() const { return chunks_.bytes() + rockTiles_.bytes(); }

 private:
  Image paintChunk(const Tableau& tableau, Tile first, int tiles, int tileSize);

  ImageCache chunks_{0};
  ImageCache rockTiles_{std::size_t{16} << 20U};
  int tileSize_ = 0;
  Vec2 screenSize_;
};

}  // namespace yesterself
