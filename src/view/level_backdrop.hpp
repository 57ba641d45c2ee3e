#pragma once

#include "view/backdrop.hpp"
#include "view/scenery/ground.hpp"
#include "view/tableau.hpp"

namespace yesterself {

/// The one in which the walls hide least of the Clock, when the sky covers `room`.
SkyHanging clearestHanging(const TileMap& map, const Ground& ground, const Theme& theme,
                           const Rect& room);

/// Sets a backdrop behind one map: just behind a small one, and over the screen behind a large one.
class LevelBackdrop {
 public:
  void fit(const TileMap& map, const Ground& ground, const Theme& theme);
  /// Covers all that is not wall.
  void draw(const Tableau& tableau, const Camera& camera) const;

 private:
  Vec2 sizeFor(const Camera& camera) const;

  Rect open_;  ///< The smallest rectangle that holds all that is not wall.
  SkyHanging hanging_;
  float ground_ = 0;  ///< The floor that the skyline stands on. Only pits lie below it.
};

}  // namespace yesterself
