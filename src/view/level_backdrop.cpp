#include "view/level_backdrop.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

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

/// How much of a dial with its middle there is hidden.
int hiddenOfDial(const TileMap& map, const Ground& ground, Vec2 middle) {
  int hidden = 0;
  for (int y = -2; y <= 2; ++y) {
    for (int x = -2; x <= 2; ++x) {
      const Vec2 place = middle + vec2(x, y) / 2;
      const Tile tile{floorInt(place.x), floorInt(place.y)};
      hidden += map.at(tile) == Terrain::wall || ground.indoors(tile) ? 1 : 0;
    }
  }
  return hidden;
}

}  // namespace

SkyHanging clearestHanging(const TileMap& map, const Ground& ground, const Theme& theme,
                           const Rect& room) {
  // A close sky loses its edges, so it has to show this many more of the dial's 25 points.
  constexpr int kCostOfClose = 6;
  std::vector<SkyHanging> hangings;
  for (const bool close : {false, true}) {
    for (const float raised : {0.3F, 0.0F, 0.65F, 1.0F}) {
      hangings.push_back({.mirrored = false, .raised = raised, .close = close});
      hangings.push_back({.mirrored = true, .raised = raised, .close = close});
    }
  }
  return std::ranges::min(hangings, {}, [&](SkyHanging hanging) {
    const std::optional<Vec2> dial = dialIn(theme, room, hanging);
    return (dial ? hiddenOfDial(map, ground, *dial) : 0) + (hanging.close ? kCostOfClose : 0);
  });
}

void LevelBackdrop::fit(const TileMap& map, const Ground& ground, const Theme& theme) {
  open_ = openAreaOf(map);
  ground_ = static_cast<float>(horizonOf(map));
  const Rect room{open_.x, open_.y, open_.w, ground_ - open_.y};
  hanging_ = room.empty() ? SkyHanging{} : clearestHanging(map, ground, theme, room);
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
                .hanging = hanging_,
                .variety = tableau.level.core().x + 256 * tableau.level.core().y,
                .usualSize = sizeFor(playView(tableau.level.map(), usualScreen, {}))});
  canvas.gradient({room.x, area.bottom(), room.w, room.bottom() - area.bottom()},
                  mix(theme.horizon, theme.nearLine, 0.78F), theme.nearLine);
}

}  // namespace yesterself
