#include "view/level_backdrop.hpp"

#include <algorithm>
#include <cmath>

#include "view/backdrop.hpp"

namespace yesterself {
namespace {

/// The least of the backdrop that a level is set against, in tiles.
constexpr Vec2 kLeastBackdrop{16, 9};
constexpr int kDeepestPit = 3;
/// Of the window's height: what play leaves for the level.
constexpr float kUsualSceneShare = 8.0F / 9;

/// It also shows behind the rounded corners of the walls around it.
float backdropMargin(const Camera& camera) { return std::ceil(camera.tileSize / 4); }

Rect openAreaOf(const TileMap& map) {
  Tile least{map.width(), map.height()};
  Tile most;
  for (int y = 0; y < map.height(); ++y) {
    for (int x = 0; x < map.width(); ++x) {
      if (map.at({x, y}) != Terrain::wall) {
        least = {std::min(least.x, x), std::min(least.y, y)};
        most = {std::max(most.x, x + 1), std::max(most.y, y + 1)};
      }
    }
  }
  return rectBetween(vec2(least.x, least.y), vec2(most.x, most.y));
}

bool isFloorRow(const TileMap& map, int y, float width) {
  int air = 0;
  for (int x = 0; x < map.width(); ++x) {
    air += map.at({x, y}) == Terrain::wall || map.at({x, y}) == Terrain::spikes ? 0 : 1;
  }
  return static_cast<float>(air) >= 0.4F * width;
}

}  // namespace

void LevelBackdrop::fit(const TileMap& map) {
  open_ = openAreaOf(map);
  ground_ = open_.bottom();
  for (int depth = kDeepestPit; depth >= 0; --depth) {
    if (const int y = nearestInt(open_.bottom()) - 1 - depth; isFloorRow(map, y, open_.w)) {
      ground_ = static_cast<float>(y + 1);
    }
  }
}

Vec2 LevelBackdrop::sizeFor(const Camera& camera) const {
  const Vec2 room =
      Vec2{open_.w, ground_ - open_.y} * camera.tileSize + Vec2{2, 2} * backdropMargin(camera);
  const Vec2 least = kLeastBackdrop * camera.tileSize;
  return {std::min(std::ceil(camera.screen.w) + 1, std::ceil(std::max(room.x, least.x))),
          std::min(std::ceil(camera.screen.h) + 1, std::ceil(std::max(room.y, least.y)))};
}

void LevelBackdrop::draw(const Tableau& tableau, const Camera& camera) const {
  Canvas& canvas = tableau.pen.canvas();
  const Theme& theme = tableau.theme;
  const Rect& screen = camera.screen;
  const float margin = backdropMargin(camera);
  const Rect room = camera.toScreen(open_).inset(-margin);
  const float ground = camera.toScreen(Vec2{0, ground_}).y + margin;

  const Vec2 size = sizeFor(camera);
  const float left =
      std::min(std::max(room.centre().x - size.x / 2, screen.x), screen.right() - size.x + 1);
  const Rect area{std::floor(left), std::ceil(std::min(ground, screen.bottom())) - size.y, size.x,
                  size.y};

  Rect usualScreen = canvas.bounds();
  usualScreen.h = std::round(usualScreen.h * kUsualSceneShare);
  const ClipScope seen(canvas, room);
  drawBackdrop(canvas, theme,
               {.area = area,
                .seconds = tableau.clock,
                .scroll = area.at(0.5F, 1) - Vec2{room.centre().x, ground},
                .calm = tableau.scene.options.reducedMotion,
                .usualSize = sizeFor(playView(tableau.level.map(), usualScreen, {}))});
  canvas.gradient({room.x, area.bottom(), room.w, room.bottom() - area.bottom()},
                  mix(theme.horizon, theme.nearLine, 0.78F), theme.nearLine);
}

}  // namespace yesterself
