#include "view/rock.hpp"

#include <algorithm>

#include "view/easing.hpp"

namespace yesterself {
namespace {

constexpr float kRockCorner = 0.2F;
constexpr float kLitEdge = 0.1F;
constexpr float kLitLip = 0.23F;

constexpr OpenSides sideBit(int x, int y) { return static_cast<OpenSides>(1U << (3 * y + x + 4)); }

/// How far a place in the tile is from the air, up to a tile. Negative beyond a rounded corner.
float depthInRock(OpenSides open, Vec2 place) {
  float depth = 1;
  const auto gap = [](int side, float at) { return side == 0 ? 0 : side < 0 ? at : 1 - at; };
  for (int y = -1; y <= 1; ++y) {
    for (int x = -1; x <= 1; ++x) {
      const Vec2 away{gap(x, place.x), gap(y, place.y)};
      if ((open & sideBit(x, y)) != 0) {
        depth = std::min(depth, lengthOf(away));
      }
      const bool juts = (open & sideBit(x, 0)) != 0 && (open & sideBit(0, y)) != 0;
      const float radius = y < 0 ? kLitEdge : kRockCorner;
      if (juts && away.x < radius && away.y < radius) {
        depth = std::min(depth, radius - lengthOf(Vec2{radius, radius} - away));
      }
    }
  }
  return depth;
}

Image rockImage(const Theme& theme, OpenSides open, int size) {
  Image tile({size, size});
  const auto pixels = static_cast<float>(size);
  const bool lit = (open & sideBit(0, -1)) != 0;
  const Colour lip = mix(theme.farLine, theme.edge, 0.1F);
  for (int y = 0; y < size; ++y) {
    for (int x = 0; x < size; ++x) {
      const Vec2 place = (vec2(x, y) + Vec2{0.5F, 0.5F}) / pixels;
      const float depth = depthInRock(open, place);
      const float near = 1 - clamp01(depth);
      Colour colour = mix(theme.rock, theme.rockDetail, 0.55F * near * near);
      colour = mix(colour, theme.rockDetail, 0.7F * clamp01((0.05F - depth) * pixels + 0.5F));
      if (lit && y < std::max(1, nearestInt(kLitLip * pixels))) {
        colour = y < std::max(1, nearestInt(kLitEdge * pixels)) ? theme.edge : lip;
      }
      tile.row(y)[x] = texelOf(faded(colour, depth * pixels + 0.5F));
    }
  }
  return tile;
}

}  // namespace

OpenSides openSidesOf(const TileMap& map, Tile tile) {
  OpenSides open = 0;
  for (int y = -1; y <= 1; ++y) {
    for (int x = -1; x <= 1; ++x) {
      if (map.at({tile.x + x, tile.y + y}) != Terrain::wall) {
        open |= sideBit(x, y);
      }
    }
  }
  // An open side hides its two corners, and leaving those out makes for fewer pictures.
  for (const int y : {-1, 1}) {
    for (const int x : {-1, 1}) {
      if ((open & (sideBit(x, 0) | sideBit(0, y))) != 0) {
        open &= static_cast<OpenSides>(~sideBit(x, y));
      }
    }
  }
  return open;
}

void drawRock(const Pen& pen, const Theme& theme, OpenSides open, Tile tile) {
  pen.keptImage({"rock", variantOf(theme, open)}, rectOf({1, 1}).moved(vec2(tile.x, tile.y)),
                [&](PixelSize size) { return rockImage(theme, open, size.width); });
}

}  // namespace yesterself
