#pragma once

#include <chipmunk/chipmunk.h>

#include <span>
#include <vector>

#include "bench/step_scene.hpp"

namespace yesterself {

/// A scene as a game would build it on a physics engine: the baseline for the step. Walls are
/// merged into long boxes, heads and crates are stood on from above, and resting crates sleep.
class ChipmunkRoom {
 public:
  explicit ChipmunkRoom(const StepScene& scene);
  ChipmunkRoom(const ChipmunkRoom&) = delete;
  ChipmunkRoom& operator=(const ChipmunkRoom&) = delete;
  ~ChipmunkRoom();

  void step(std::span<const Input> inputs);
  bool allInside(const TileMap& map) const;
  int jumps() const { return jumps_; }

 private:
  void addWalls(const TileMap& map);
  void addBody(const Body& body);

  cpSpace* space_;
  std::vector<cpBody*> bodies_;  ///< Selves first.
  std::vector<cpShape*> shapes_;
  int jumps_ = 0;
};

}  // namespace yesterself
