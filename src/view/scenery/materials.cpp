#include "view/scenery/materials.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "view/scenery/brushwork.hpp"

namespace yesterself {
namespace {

/// How much of a wall's material each shade hides.
constexpr std::array<float, Ground::kDeepestShade + 1> kShadeOpacity{0,     0.1F, 0.24F, 0.42F,
                                                                     0.58F, 0.7F, 0.8F,  0.86F};
/// How far a floor's edge piece reaches past its end, in tiles.
constexpr float kOverhang = 0.07F;

/// A picture that repeats both ways from the map's corner.
class Pattern {
 public:
  Pattern(const Pen& pen, const ThemePicture& picture, Finish finish = {})
      : pen_(pen),
        size_{picture.width, picture.height},
        picture_(keptPicture(pen, picture, finish)) {}

  Vec2 size() const { return size_; }

  /// Covers `area`, with a corner of the picture at `origin`.
  void draw(const Rect& area, Vec2 origin = {}, Colour tint = kWhite) const {
    constexpr float kSliver = 1e-3F;
    const Rect whole = rectOf(picture_.size());
    const Vec2 scale{whole.w / size_.x, whole.h / size_.y};
    const Rect from = area.moved(origin * -1).inset(kSliver);
    for (int row = floorInt(from.y / size_.y); row < ceilInt(from.bottom() / size_.y); ++row) {
      for (int at = floorInt(from.x / size_.x); at < ceilInt(from.right() / size_.x); ++at) {
        const Vec2 corner =
            origin + Vec2{static_cast<float>(at) * size_.x, static_cast<float>(row) * size_.y};
        const Rect part = intersection(area, {corner.x, corner.y, size_.x, size_.y});
        const Rect source =
            snapped(Rect{(part.x - corner.x) * scale.x, (part.y - corner.y) * scale.y,
                         part.w * scale.x, part.h * scale.y});
        pen_.canvas().draw(picture_, intersection(source, whole), pen_.toPixels(part), tint);
      }
    }
  }

 private:
  const Pen& pen_;
  Vec2 size_;
  Picture picture_;
};

/// Visits each longest run of tiles in view that pass `test`, along `axis`, as a rectangle.
template <class Test, class Visit>
void forEachRun(const Pen& pen, int Tile::* axis, const Test& test, const Visit& visit) {
  const Rect view = pen.view().inset(-2);
  int Tile::* const other = axis == &Tile::x ? &Tile::y : &Tile::x;
  const Tile first{floorInt(view.x), floorInt(view.y)};
  const Tile end{ceilInt(view.right()), ceilInt(view.bottom())};
  for (Tile tile = first; tile.*other < end.*other; ++(tile.*other)) {
    for (tile.*axis = first.*axis; tile.*axis < end.*axis; ++(tile.*axis)) {
      const Tile start = tile;
      while (tile.*axis < end.*axis && test(tile)) {
        ++(tile.*axis);
      }
      if (Tile past = tile; past != start) {
        ++(past.*other);
        visit(rectBetween(vec2(start.x, start.y), vec2(past.x, past.y)));
      }
    }
  }
}

template <class Visit>
void forEachTileOf(const Rect& run, const Visit& visit) {
  for (int x = nearestInt(run.x); x < nearestInt(run.right()); ++x) {
    visit(Tile{x, nearestInt(run.y)});
  }
}

/// Of a tile's corners, in reading order.
using CornerShades = std::array<int, 4>;

CornerShades shadesOf(const Ground& ground, Tile tile) {
  return {ground.shadeAt(tile), ground.shadeAt({tile.x + 1, tile.y}),
          ground.shadeAt({tile.x, tile.y + 1}), ground.shadeAt({tile.x + 1, tile.y + 1})};
}

bool isDeep(const CornerShades& shades) {
  return std::ranges::min(shades) == Ground::kDeepestShade;
}

void drawShade(const Masonry& masonry, Tile tile, const CornerShades& shades) {
  std::uint32_t detail = 0;
  for (const int shade : shades) {
    detail = detail * 8 + static_cast<std::uint32_t>(shade);
  }
  const auto paint = [&](PixelSize size) {
    Image image(size);
    const Texel dark = texelOf(masonry.theme.rock);
    const Rect whole = rectOf(size);
    for (int y = 0; y < size.height; ++y) {
      const float down = (static_cast<float>(y) + 0.5F) / whole.h;
      const float left = std::lerp(kShadeOpacity[shades[0]], kShadeOpacity[shades[2]], down);
      const float right = std::lerp(kShadeOpacity[shades[1]], kShadeOpacity[shades[3]], down);
      const float step = (right - left) / whole.w;
      float opacity = left - step / 2;
      for (Texel& texel : image.row(y)) {
        texel = dimmed(dark, static_cast<Share>((opacity += step) * kWholeShare));
      }
    }
    return image;
  };
  masonry.pen.keptImage({"shade", variantOf(masonry.theme, detail)},
                        rectOf({1, 1}).moved(vec2(tile.x, tile.y)), paint);
}

bool isWall(const TileMap& map, int x, int y) { return map.at({x, y}) == Terrain::wall; }

/// Whether it is a wall tile with no wall on that side.
auto facing(const TileMap& map, Tile way) {
  return [&map, way](Tile tile) {
    return isWall(map, tile.x, tile.y) && !isWall(map, tile.x + way.x, tile.y + way.y);
  };
}

/// The soft dark that a ceiling and the walls beside it cast on a back wall.
void drawCastShade(const Masonry& masonry, Tile tile) {
  const bool left = isWall(masonry.map, tile.x - 1, tile.y);
  const bool right = isWall(masonry.map, tile.x + 1, tile.y);
  const bool above = isWall(masonry.map, tile.x, tile.y - 1);
  const std::uint32_t sides = (left ? 1 : 0) + (right ? 2 : 0) + (above ? 4 : 0);
  const auto paint = [&](PixelSize size) {
    Image image(size);
    const Rect whole = rectOf(size);
    const auto lit = [](bool walled, float away) {
      return walled ? 1 - 0.45F * (1 - away) * (1 - away) : 1;
    };
    for (int y = 0; y < size.height; ++y) {
      for (int x = 0; x < size.width; ++x) {
        const float across = static_cast<float>(x) / whole.w;
        const float light = lit(left, across) * lit(right, 1 - across) *
                            lit(above, static_cast<float>(y) / whole.h);
        image.row(y)[x] = texelOf(faded(masonry.theme.rock, 1 - light));
      }
    }
    return image;
  };
  if (sides != 0) {
    masonry.pen.keptImage({"cast shade", variantOf(masonry.theme, sides)},
                          rectOf({1, 1}).moved(vec2(tile.x, tile.y)), paint);
  }
}

void drawCornerPieces(const Masonry& masonry, int side) {
  const TileMap& map = masonry.map;
  const Pattern bracket(masonry.pen, masonry.theme.file->corner, {.mirrored = side > 0});
  const auto inCorner = [&](Tile tile) {
    return !isWall(map, tile.x, tile.y) && isWall(map, tile.x, tile.y - 1) &&
           isWall(map, tile.x + side, tile.y) && !isWall(map, tile.x, tile.y + 1);
  };
  forEachRun(masonry.pen, &Tile::x, inCorner, [&](const Rect& tile) {
    const Vec2 size = bracket.size();
    const Rect area{side > 0 ? tile.right() - size.x : tile.x, tile.y, size.x, size.y};
    bracket.draw(area, area.corner());
  });
}

/// Down the tiles that pass `test`. With `way` -1 the air is on their left.
template <class Test>
void drawSides(const Masonry& masonry, int way, Colour haze, const Test& test) {
  const Pattern side(masonry.pen, masonry.theme.file->side, {haze, way > 0});
  forEachRun(masonry.pen, &Tile::y, test, [&](const Rect& run) {
    const float left = (way > 0 ? run.right() : run.x) - side.size().x / 2;
    side.draw({left, run.y, side.size().x, run.h}, {left, 0});
  });
}

/// With `way` -1 the air is above.
void drawLevelEdges(const Masonry& masonry, const ThemePicture& picture, int way) {
  // Floors are the brightest edges, since they are what a self can use.
  const Pattern edge(masonry.pen, picture, {faded(masonry.theme.rock, way > 0 ? 0.2F : 0)});
  const float overhang = std::round(kOverhang * masonry.pen.tileSize()) / masonry.pen.tileSize();
  forEachRun(masonry.pen, &Tile::x, facing(masonry.map, {0, way}), [&](const Rect& run) {
    const float top = (way > 0 ? run.bottom() : run.y) - edge.size().y / 2;
    edge.draw(Rect{run.x, top, run.w, edge.size().y}.inset(-overhang, 0), {3 * run.y, top});
  });
}

}  // namespace

void drawBackWalls(const Masonry& masonry) {
  const Pen& pen = masonry.pen;
  const Theme& theme = masonry.theme;
  // It is nearly as pale as the distance, so that nobody takes it for solid.
  const Pattern back(pen, theme.file->backWall, {faded(theme.farLine, 0.5F)});
  const auto indoors = [&](Tile tile) { return masonry.ground.indoors(tile); };
  forEachRun(pen, &Tile::x, indoors, [&](const Rect& run) {
    back.draw(run);
    forEachTileOf(run, [&](Tile tile) { drawCastShade(masonry, tile); });
  });
  // Where it ends in the open air, it has a pilaster.
  for (const int way : {-1, 1}) {
    const auto ends = [&](Tile tile) {
      return indoors(tile) && !indoors({tile.x + way, tile.y}) &&
             !isWall(masonry.map, tile.x + way, tile.y);
    };
    drawSides(masonry, way, faded(theme.farLine, 0.75F), ends);
    drawCornerPieces(masonry, way);
  }
}

void drawWallFaces(const Masonry& masonry) {
  const Theme& theme = masonry.theme;
  const Pattern lit(masonry.pen, theme.file->wall);
  const Pattern deep(masonry.pen, theme.file->wall, {faded(theme.rock, kShadeOpacity.back())});
  const auto wallThatIs = [&](bool wanted) {
    return [&masonry, wanted](Tile tile) {
      return isWall(masonry.map, tile.x, tile.y) &&
             isDeep(shadesOf(masonry.ground, tile)) == wanted;
    };
  };
  forEachRun(masonry.pen, &Tile::x, wallThatIs(true), [&](const Rect& run) { deep.draw(run); });
  forEachRun(masonry.pen, &Tile::x, wallThatIs(false), [&](const Rect& run) { lit.draw(run); });
  forEachRun(masonry.pen, &Tile::x, wallThatIs(false), [&](const Rect& run) {
    forEachTileOf(run,
                  [&](Tile tile) { drawShade(masonry, tile, shadesOf(masonry.ground, tile)); });
  });
}

void drawEdgePieces(const Masonry& masonry) {
  const ThemeFile& file = *masonry.theme.file;
  const Pattern ledge(masonry.pen, file.ledge);
  forEachRun(
      masonry.pen, &Tile::x, [&](Tile tile) { return masonry.map.at(tile) == Terrain::ledge; },
      [&](const Rect& run) { ledge.draw({run.x, run.y, run.w, ledge.size().y}, {0, run.y}); });
  for (const int way : {-1, 1}) {
    drawSides(masonry, way, faded(masonry.theme.rock, 0.3F), facing(masonry.map, {way, 0}));
  }
  drawLevelEdges(masonry, file.underside, 1);
  drawLevelEdges(masonry, file.top, -1);
}

}  // namespace yesterself
