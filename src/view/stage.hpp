#pragma once

#include <memory>

#include "platform/canvas.hpp"
#include "view/camera.hpp"
#include "view/scene.hpp"

namespace yesterself {

/// Draws scenes. It keeps pictures of what stands still, and notices for itself when the level or
/// the camera has changed. Keep one for as long as frames are drawn.
class Stage {
 public:
  Stage();
  ~Stage();
  Stage(Stage&&) noexcept;
  Stage& operator=(Stage&&) noexcept;

  /// Covers all of `camera.screen`, and nothing else. The theme is the level's.
  void draw(Canvas& canvas, const Scene& scene, const Camera& camera);
  /// The memory in its pictures of terrain. It depends on the screen, and not on the level.
  std::size_t terrainBytes() const;

 private:
  struct Scenery;
  std::unique_ptr<Scenery> scenery_;
};

}  // namespace yesterself
