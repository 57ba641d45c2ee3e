#pragma once

#include "platform/canvas.hpp"
#include "view/camera.hpp"
#include "view/level_backdrop.hpp"
#include "view/scene.hpp"
#include "view/scenery/dressing.hpp"
#include "view/wire_routes.hpp"

namespace yesterself {

/// Draws scenes. It keeps what is slow to work out about a level, such as where its wires run.
class Stage {
 public:
  Stage() = default;
  explicit Stage(const Level& level) { follow(level); }

  /// Call it when the level may have changed. It is quick if that is not so.
  void follow(const Level& level);
  /// Covers all of `camera.screen`, and nothing else. The theme is the level's. A level that has
  /// not been followed is drawn just the same, but slowly.
  void draw(Canvas& canvas, const Scene& scene, const Camera& camera) const;

 private:
  bool follows(const Blueprint& level) const;

  Blueprint blueprint_;  ///< What the rest was made for.
  const Theme* theme_ = nullptr;
  LevelBackdrop backdrop_;
  WirePlan wires_;
  Dressing dressing_;
};

}  // namespace yesterself
