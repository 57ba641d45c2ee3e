#include "game/town/stroller.hpp"

#include <algorithm>
#include <cmath>

#include "game/town/street.hpp"
#include "view/posing.hpp"

namespace yesterself {
namespace {

constexpr float kStrollGrip = 2200;
constexpr float kStrollJump = 430;
constexpr float kStrollGravity = 1500;

}  // namespace

void Stroller::walk(float way, float seconds) {
  speed_ += std::clamp(way * kTopSpeed - speed_, -kStrollGrip * seconds, kStrollGrip * seconds);
  move(seconds);
}

void Stroller::walkTo(float x, float seconds) {
  const float left = x - x_;
  const float pace = std::max(kTopSpeed, 6 * std::abs(left) - 150);
  const bool there = std::abs(left) <= pace * seconds;
  speed_ = there ? 0 : std::copysign(pace, left);
  x_ = there ? x : x_;
  move(seconds);
}

void Stroller::jump() { rise_ = height_ == 0 ? kStrollJump : rise_; }

void Stroller::keepWithin(float least, float most) {
  if (x_ < least || x_ > most) {
    x_ = std::clamp(x_, least, most);
    speed_ = 0;
  }
}

void Stroller::move(float seconds) {
  seconds_ += seconds;
  x_ += speed_ * seconds;
  ground_ += std::clamp(speed_, -kTopSpeed, kTopSpeed) * seconds / kRobotInTown;
  facing_ = speed_ == 0 ? facing_ : std::copysign(1.0F, speed_);
  height_ = std::max(0.0F, height_ + (rise_ - kStrollGravity * seconds / 2) * seconds);
  rise_ = height_ == 0 ? 0 : rise_ - kStrollGravity * seconds;
}

RobotPose Stroller::pose() const {
  RobotPose pose{.facing = facing_, .seconds = seconds_ + 1};
  poseMoving(pose, ground_, std::min(1.0F, std::abs(speed_) / kTopSpeed),
             height_ > 0 ? std::optional(-rise_ / kStrollJump) : std::nullopt);
  return pose;
}

void Stroller::draw(const Pen& street, const RobotPose& pose, SelfId id, SelfKind kind) const {
  street.roundRect(rectAround({x_, 0}, 30, 5), 2.5F, faded(kInk, 0.3F));
  drawRobot(street.at(feet()).enlarged(kRobotInTown), pose, id, kind);
}

}  // namespace yesterself
