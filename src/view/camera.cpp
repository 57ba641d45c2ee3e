#include "view/camera.hpp"

#include <algorithm>
#include <cmath>

namespace yesterself {
namespace {

constexpr Vec2 kTilesInView{32, 16};
constexpr float kGlideRate = 6;
constexpr float kZoomRate = 7.5F;
/// In pixels, across the whole screen.
constexpr float kLeastSeenGrowth = 2;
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
  // The same picture, in the screen that is wanted.
  const Vec2 centre =
      current.centre + (wanted.screen.centre() - current.screen.centre()) / current.tileSize;
  const float growth = std::abs(wanted.tileSize / current.tileSize - 1);
  const bool zoomDone = growth * wanted.screen.w < kLeastSeenGrowth;
  if (zoomDone && lengthOf(wanted.centre - centre) * wanted.tileSize < 0.5F) {
    return wanted;
  }
  if (zoomDone) {
    return {wanted.screen, mix(centre, wanted.centre, 1 - std::exp(-kGlideRate * seconds)),
            wanted.tileSize};
  }
  const float tileSize = current.tileSize * std::pow(wanted.tileSize / current.tileSize,
                                                     1 - std::exp(-kZoomRate * seconds));
  // The centre keeps pace with the number of tiles in view, so every place moves in a line.
  const float share =
      (1 / tileSize - 1 / current.tileSize) / (1 / wanted.tileSize - 1 / current.tileSize);
  return {wanted.screen, mix(centre, wanted.centre, share), tileSize};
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
