#pragma once

#include <optional>

#include "sim/units.hpp"
#include "view/pen.hpp"
#include "view/robot.hpp"

namespace yesterself {

/// The robot out in the town, where there is only the street to stand on.
class Stroller {
 public:
  static constexpr float kTopSpeed = 250;

  explicit Stroller(float x, float facing = 1) : x_(x), facing_(facing) {}

  float x() const { return x_; }
  /// In the town's units.
  Vec2 feet() const { return {x_, -height_}; }
  bool resting() const { return speed_ == 0 && height_ == 0; }

  /// `way` is from -1 to 1.
  void walk(float way, float seconds);
  /// Stops there. It hurries from far off.
  void walkTo(float x, float seconds);
  void jump();
  void face(float way) { facing_ = way; }
  void keepWithin(float least, float most);

  RobotPose pose() const;
  void draw(const Pen& street, const RobotPose& pose, SelfId id = {},
            SelfKind kind = SelfKind::live) const;

 private:
  void move(float seconds);

  float x_;
  float facing_;
  float speed_ = 0;
  float height_ = 0;
  float rise_ = 0;
  float ground_ = 0;  ///< Covered, for its stride.
  float seconds_ = 0;
};

}  // namespace yesterself
