#pragma once

#include "platform/rect.hpp"
#include "sim/blueprint.hpp"

namespace yesterself {

constexpr float inTiles(Subpixels length) {
  return static_cast<float>(length.count) / static_cast<float>(kTile.count);
}
constexpr Vec2 inTiles(Point point) { return {inTiles(point.x), inTiles(point.y)}; }
constexpr Rect inTiles(const Box& box) {
  return {inTiles(box.left), inTiles(box.top), inTiles(box.right - box.left),
          inTiles(box.bottom - box.top)};
}

/// Which part of a level a rectangle of the screen shows. Places in the level are in tiles.
struct Camera {
  Rect screen;
  Vec2 centre;          ///< The place in the middle of `screen`.
  float tileSize = 40;  ///< In pixels. A whole number except in mid-zoom, to keep tiles sharp.

  /// Where the level's top left corner is on the screen: always a whole pixel.
  Vec2 origin() const;
  Vec2 toScreen(Vec2 place) const { return origin() + place * tileSize; }
  Rect toScreen(const Rect& area) const;
  Vec2 toScreen(Point point) const { return toScreen(inTiles(point)); }
  Rect toScreen(const Box& box) const { return toScreen(inTiles(box)); }

  Vec2 toPlace(Vec2 pixel) const { return (pixel - origin()) / tileSize; }
  Point toPoint(Vec2 pixel) const;
  Tile toTile(Vec2 pixel) const { return tileAt(toPoint(pixel)); }

  bool operator==(const Camera&) const = default;
};

/// The view of play: 32 by 16 tiles fit `screen`. A level that is no larger is centred, and a
/// larger one is scrolled towards `focus`.
Camera playView(const TileMap& map, const Rect& screen, Vec2 focus);
/// All of the level, no larger than in play.
Camera wholeView(const TileMap& map, const Rect& screen);
/// `current` after gliding and zooming towards `wanted` for `seconds`.
Camera glided(const Camera& current, const Camera& wanted, float seconds);

/// The picture dragged by so many pixels.
Camera panned(Camera camera, Vec2 pixels);
/// Zoomed in by `steps` (out, if negative), keeping still what is under the pixel `about`.
Camera zoomed(Camera camera, int steps, Vec2 about);

}  // namespace yesterself
