#include "view/terrain_picture.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "view/rock.hpp"
#include "view/tiles.hpp"

namespace yesterself {
namespace {

constexpr int kChunkPixels = 256;
/// Smaller tiles than this have no trimmings.
constexpr int kTrimmedTileSize = 12;

template <class Visit>
void forEachTileIn(const Rect& area, Visit visit) {
  for (int y = floorInt(area.y); y < ceilInt(area.bottom()); ++y) {
    for (int x = floorInt(area.x); x < ceilInt(area.right()); ++x) {
      visit(Tile{x, y});
    }
  }
}

}  // namespace

Image TerrainPicture::paintChunk(const Tableau& tableau, Tile first, int tiles, int tileSize) {
  const TileMap& map = tableau.level.map();
  const Theme& theme = tableau.theme;
  Canvas chunk = tableau.pen.canvas().layer({tiles * tileSize, tiles * tileSize});
  const Pen pen(chunk, vec2(-first.x * tileSize, -first.y * tileSize),
                static_cast<float>(tileSize));
  forEachTileIn(pen.view(), [&](Tile tile) {
    if (map.at(tile) == Terrain::wall) {
      const OpenSides open = openSidesOf(map, tile);
      chunk.copy(
          rockTiles_.get(std::to_string(open), [&] { return rockTile(theme, open, tileSize); }),
          pen.toPixels(vec2(tile.x, tile.y)));
    }
  });
  forEachTileIn(pen.view().inset(-1), [&](Tile tile) {
    if (map.at(tile) == Terrain::wall && tileSize >= kTrimmedTileSize) {
      drawTrimmings(pen, theme, map, tile);
    }
  });
  forEachTileIn(pen.view().inset(-1), [&](Tile tile) { drawFurniture(pen, theme, map, tile); });
  return std::move(chunk.image());
}

void TerrainPicture::draw(const Tableau& tableau, const Camera& camera) {
  const int tileSize = nearestInt(camera.tileSize);
  if (tileSize != tileSize_ || camera.screen.size() != screenSize_) {
    *this = {};
    tileSize_ = tileSize;
    screenSize_ = camera.screen.size();
    // Room for two screenfuls, with the chunks that hang over their edges.
    const Rect reach = camera.screen.inset(-static_cast<float>(std::max(kChunkPixels, tileSize)));
    chunks_ = ImageCache(2 * sizeof(Texel) * static_cast<std::size_t>(reach.w * reach.h));
  }
  const Pen& pen = tableau.pen;
  const int tiles = std::max(1, kChunkPixels / tileSize_);
  forEachTileIn(pen.enlarged(static_cast<float>(tiles)).view(), [&](Tile chunk) {
    const Tile first{chunk.x * tiles, chunk.y * tiles};
    const Image& picture =
        chunks_.get(std::to_string(chunk.x) + ' ' + std::to_string(chunk.y),
                    [&] { return paintChunk(tableau, first, tiles, tileSize_); });
    pen.canvas().draw(picture, pen.toPixels(vec2(first.x, first.y)));
  });

  // Cracked wall can be blasted, so it is not in the chunks.
  const TileMap& map = tableau.level.map();
  forEachTileIn(intersection(pen.view(), rectOf({map.width(), map.height()})), [&](Tile tile) {
    if (map.at(tile) == Terrain::cracked &&
        !std::ranges::binary_search(tableau.world.blasted, tile)) {
      drawCrackedWall(pen, tableau.theme, map, tile);
    }
  });
}

}  // namespace yesterself
