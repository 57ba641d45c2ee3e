#include "view/level_backdrop.hpp"

#include <algorithm>
#include <cmath>

#include "view/backdrop.hpp"
#include "view/scenery/ground.hpp"
#include "view/scenery/scenery.hpp"

namespace yesterself {
namespace {

/// The least of the backdrop that a level is set against, in tiles.
constexpr Vec2 kLeastBackdrop{16, 9};
/// Of the window's height: what play leaves for the level.
constexpr float kUsualSceneShare = 8.0F / 9;

/// It also shows behind the rounded corners of the walls around it.
float backdropMargin(const Camera& camera) { return std::ceil(camera.tileSize / 4); }

/// How many tiles hide a dial that is at these shares of the way across and down a room.
int tilesHidingDial(const TileMap& map, const Ground& ground, const Rect& room, Vec2 share) {
  const Vec2 middle = room.at(share.x, share.y);
  int hiding = 0;
  for (int y = floorInt(middle.y) - 1; y <= floorInt(middle.y) + 1; ++y) {
    for (int x = floorInt(middle.x) - 1; x <= floorInt(middle.x) + 1; ++x) {
      hiding += map.at({x, y}) == Terrain::wall || ground.indoors({x, y}) ? 1 : 0;
    }
  }
  return hiding;
}

}  // namespace

void LevelBackdrop::fit(const TileMap& map, const Ground& ground, const Theme& theme) {
  open_ = openAreaOf(map);
  ground_ = static_cast<float>(horizonOf(map));
  const ThemeFile& file = *theme.file;
  const PictureSpot dial = file.dial.value_or(ThemeDial{}).centre;
  const Vec2 share{dial.x / file.sky.width, dial.y / file.sky.height};
  const Rect room{open_.x, open_.y, open_.w, ground_ - open_.y};
  mirrored_ = file.dial && tilesHidingDial(map, ground, room, {1 - share.x, share.y}) <
                               tilesHidingDial(map, ground, room, share);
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
                .seconds = secondsAwake(tableau),
                .scroll = area.at(0.5F, 1) - Vec2{room.centre().x, ground},
                .calm = tableau.scene.options.reducedMotion,
                .mirrored = mirrored_,
                .variety = tableau.level.core().x + 256 * tableau.level.core().y,
                .usualSize = sizeFor(playView(tableau.level.map(), usualScreen, {}))});
  canvas.gradient({room.x, area.bottom(), room.w, room.bottom() - area.bottom()},
                  mix(theme.horizon, theme.nearLine, 0.78F), theme.nearLine);
}

}  // namespace yesterself
