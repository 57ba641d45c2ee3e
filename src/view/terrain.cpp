#include "view/terrain.hpp"

#include <algorithm>
#include <cstdint>

#include "view/rock.hpp"
#include "view/tiles.hpp"

namespace yesterself {
namespace {

/// With more tiles than this in view, they are drawn in chunks.
constexpr float kMostSingleTiles = 8'000;
constexpr int kChunkTiles = 16;

template <class Visit>
void forEachTileIn(const Rect& area, Visit visit) {
  const Tile end{ceilInt(area.right()), ceilInt(area.bottom())};
  for (int y = floorInt(area.y); y < end.y; ++y) {
    for (int x = floorInt(area.x); x < end.x; ++x) {
      visit(Tile{x, y});
    }
  }
}

void drawWalls(const Pen& pen, const Theme& theme, const TileMap& map) {
  const Rect view = pen.view();
  const int left = floorInt(view.x);
  const int right = ceilInt(view.right());
  for (int y = floorInt(view.y); y < ceilInt(view.bottom()); ++y) {
    // Rock that no air touches is plain, and a row of it is one rectangle.
    int plainFrom = left;
    const auto endPlain = [&](int x) {
      pen.fill(rectBetween(vec2(plainFrom, y), vec2(x, y + 1)), theme.rock);
      plainFrom = x + 1;
    };
    for (int x = left; x < right; ++x) {
      if (map.at({x, y}) != Terrain::wall) {
        endPlain(x);
      } else if (const OpenSides open = openSidesOf(map, {x, y}); open != 0) {
        endPlain(x);
        drawRock(pen, theme, open, {x, y});
      }
    }
    endPlain(right);
  }
}

void drawTiles(const Pen& pen, const Theme& theme, const TileMap& map) {
  drawWalls(pen, theme, map);
  forEachTileIn(pen.view().inset(-1), [&](Tile tile) { drawFurniture(pen, theme, map, tile); });
}

/// Chunks that look the same share a picture, and an edit makes new only those that it touches.
std::uint64_t chunkVariant(const Theme& theme, const TileMap& map, const Rect& chunk) {
  constexpr std::uint64_t kFnvPrime = 0x100000001b3;
  std::uint64_t hash = variantOf(theme, 1);
  forEachTileIn(chunk.inset(-1), [&](Tile tile) {
    hash = (hash ^ static_cast<std::uint64_t>(map.at(tile))) * kFnvPrime;
  });
  return hash;
}

void drawChunks(const Pen& pen, const Theme& theme, const TileMap& map) {
  const Rect view = pen.view().inset(-1);
  const Rect chunks =
      rectOf({(map.width() + 1) / kChunkTiles + 1, (map.height() + 1) / kChunkTiles + 1});
  const Rect covered{-1, -1, chunks.w * kChunkTiles, chunks.h * kChunkTiles};
  pen.fill({view.x, view.y, view.w, covered.y - view.y}, theme.rock);
  pen.fill({view.x, covered.bottom(), view.w, view.bottom() - covered.bottom()}, theme.rock);
  pen.fill({view.x, covered.y, covered.x - view.x, covered.h}, theme.rock);
  pen.fill({covered.right(), covered.y, view.right() - covered.right(), covered.h}, theme.rock);
  forEachTileIn(chunks, [&](Tile index) {
    const Rect chunk = rectOf({kChunkTiles, kChunkTiles})
                           .moved(covered.corner() + vec2(index.x, index.y) * kChunkTiles);
    if (pen.shows(chunk)) {
      pen.kept({"chunk", chunkVariant(theme, map, chunk)}, chunk,
               [&](const Pen& inside) { drawTiles(inside, theme, map); });
    }
  });
}

void drawCrackedWalls(const Tableau& tableau) {
  const Pen& pen = tableau.pen;
  const TileMap& map = tableau.level.map();
  forEachTileIn(intersection(pen.view(), rectOf({map.width(), map.height()})), [&](Tile tile) {
    if (map.at(tile) == Terrain::cracked &&
        !std::ranges::binary_search(tableau.world.blasted, tile)) {
      drawCrackedWall(pen, tableau.theme, map, tile);
    }
  });
}

}  // namespace

void drawPlainTerrain(const Tableau& tableau) {
  const Pen& pen = tableau.pen;
  const TileMap& map = tableau.level.map();
  const Rect view = pen.view();
  if (view.w * view.h > kMostSingleTiles) {
    drawChunks(pen, tableau.theme, map);
  } else {
    drawTiles(pen, tableau.theme, map);
  }
  drawCrackedWalls(tableau);
}

void drawLooseTerrain(const Tableau& tableau) {
  const TileMap& map = tableau.level.map();
  forEachTileIn(tableau.pen.view().inset(-1), [&](Tile tile) {
    if (map.at(tile) == Terrain::ladder || map.at(tile) == Terrain::spikes) {
      drawFurniture(tableau.pen, tableau.theme, map, tile);
    }
  });
  drawCrackedWalls(tableau);
}

}  // namespace yesterself
