#pragma once

#include <optional>

#include "sim/obstacles.hpp"
#include "sim/step_context.hpp"
#include "sim/surface.hpp"

namespace yesterself {

/// `value` moved by at most `most` toward `goal`.
constexpr Subpixels approach(Subpixels value, Subpixels goal, Subpixels most) {
  return std::clamp(goal, value - most, value + most);
}

/// The upward speed that takes a body `height` up.
constexpr Subpixels launchSpeed(Subpixels height) {
  return Subpixels{squareRoot(std::int64_t{2} * kTuning.gravity.count * height.count)} +
         kTuning.gravity / 2;
}

/// Moves one body for one tick, against walls and onto whatever holds it up. Whatever it may
/// stand on must have moved already.
class Motion {
 public:
  enum class Of : std::uint8_t { self, load, crawler };

  /// A load or a crawler.
  Motion(const Step& step, Body& body, Of kind)
      : step_(step), body_(body), obstacles_{step.level, step.world, {}, boxOf(body)}, of_(kind) {}
  Motion(const Step& step, SelfId self)
      : step_(step),
        body_(step.world.self(self).body),
        obstacles_{step.level, step.world, self, boxOf(body_)},
        of_(Of::self) {}

  const Obstacles& obstacles() const { return obstacles_; }

  /// How far its footing took it on this tick.
  Point carry() const;
  /// Goes sideways as far as it can, and returns the wall that stopped it.
  Footing slide(Subpixels distance);
  /// How high its feet can get on the way up to `goal`.
  Subpixels headroom(Subpixels goal) const;
  /// Goes up or down under gravity, and `boost` further. Returns whether it hit a ceiling.
  bool fall(Subpixels boost = {});
  /// Goes up or down a ladder, where only tiles stop it.
  void climb(Subpixels distance);
  /// Spends a tick that stasis denies it.
  void wait() {
    waitSideways();
    waitUpright();
  }
  void waitSideways();
  void waitUpright();
  /// What is exactly under its feet, with nothing moving.
  Footing footingNow() const;
  /// Whether it stands on something that it cannot drop through.
  bool onSolid() const;

 private:
  struct Floor {
    Footing footing;
    Subpixels top;
    bool underfoot = false;  ///< The body was on it before either moved.
  };
  /// Whether surfaces are met along the way that they moved on this tick, or only where they are.
  enum class Sweep : std::uint8_t { moving, still };

  bool isSolidLoad() const { return of_ == Of::load && loadsAreSolid(step_.level.rules()); }
  Subpixels clearOfLoads(Subpixels distance) const;

  Floor tileFloor(Subpixels goal) const;
  Footing footingInRow(TileSpan columns, int row) const;
  Floor platformFloor(Floor best, Subpixels goal, Sweep sweep) const;
  Floor bodyFloor(Floor best, Subpixels goal, Sweep sweep) const;
  Floor floorAbove(Subpixels goal, Sweep sweep) const;
  std::optional<Floor> meet(const Surface& surface, Footing footing, Subpixels goal,
                            Sweep sweep) const;
  Subpixels followingFooting(Subpixels goal) const;
  void settle(const Floor& floor, Subpixels goal);

  const Step& step_;
  Body& body_;
  Obstacles obstacles_;
  Of of_;
};

}  // namespace yesterself
