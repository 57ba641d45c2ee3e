#include "view/camera.hpp"

#include <algorithm>
#include <cmath>

namespace yesterself {
namespace {

constexpr Vec2 kTilesInView{32, 16};
constexpr float kGlideRate = 6;
constexpr float kZoomFactor = 1.25F;
constexpr float kLeastZoom = 2;
constexpr float kMostZoom = 192;

Vec2 extentOf(const TileMap& map) { return vec2(map.width(), map.height()); }

float tileSizeToFit(Vec2 tiles, const Rect& screen) {
  return std::max(1.0F, std::floor(std::min(screen.w / tiles.x, screen.h / tiles.y)));
}

float centreAlong(float focus, float extent, float seen) {
  return extent <= seen ? extent / 2 : std::clamp(focus, seen / 2, extent - seen / 2);
}

}  // namespace

Vec2 Camera::origin() const {
  const Vec2 exact = screen.centre() - centre * tileSize;
  return {std::round(exact.x), std::round(exact.y)};
}

Rect Camera::toScreen(const Rect& area) const {
  const Vec2 corner = toScreen(area.corner());
  return {corner.x, corner.y, area.w * tileSize, area.h * tileSize};
}

Point Camera::toPoint(Vec2 pixel) const {
  const Vec2 place = toPlace(pixel) * static_cast<float>(kTile.count);
  return {Subpixels{floorInt(place.x)}, Subpixels{floorInt(place.y)}};
}

Camera playView(const TileMap& map, const Rect& screen, Vec2 focus) {
  const float tileSize = tileSizeToFit(kTilesInView, screen);
  const Vec2 extent = extentOf(map);
  const Vec2 seen = screen.size() / tileSize;
  return {screen,
          {centreAlong(focus.x, extent.x, seen.x), centreAlong(focus.y, extent.y, seen.y)},
          tileSize};
}

Camera wholeView(const TileMap& map, const Rect& screen) {
  const Vec2 extent = extentOf(map);
  const Vec2 shown{std::max(extent.x, kTilesInView.x), std::max(extent.y, kTilesInView.y)};
  return {screen, extent / 2, tileSizeToFit(shown, screen)};
}

Camera glided(const Camera& current, const Camera& wanted, float seconds) {
  const bool arrived = lengthOf(wanted.centre - current.centre) * wanted.tileSize < 0.5F;
  if (arrived || current.tileSize != wanted.tileSize) {
    return wanted;
  }
  const Vec2 centre = mix(current.centre, wanted.centre, 1 - std::exp(-kGlideRate * seconds));
  return {wanted.screen, centre, wanted.tileSize};
}

Camera panned(Camera camera, Vec2 pixels) {
  camera.centre = camera.centre - pixels / camera.tileSize;
  return camera;
}

Camera zoomed(Camera camera, int steps, Vec2 about) {
  const Vec2 place = camera.toPlace(about);
  const float exact = camera.tileSize * std::pow(kZoomFactor, static_cast<float>(steps));
  camera.tileSize =
      std::clamp(steps > 0 ? std::ceil(exact) : std::floor(exact), kLeastZoom, kMostZoom);
  camera.centre = place - (about - camera.screen.centre()) / camera.tileSize;
  return camera;
}

}  // namespace yesterself
