#include "view/robot.hpp"

#include <array>
#include <string_view>

#include "view/easing.hpp"
#include "view/palette.hpp"

namespace yesterself {
namespace {

constexpr float kRobotOutline = 0.02F;

/// Puts the parts of a posed robot in their places.
struct Puppet {
  const Pen& pen;
  const RobotPose& pose;
  Colour shell;
  Colour trim;

  Vec2 stretch() const { return {pose.facing * (1 + 0.7F * pose.squash), 1 - pose.squash}; }
  /// Of a point on its head or its body.
  Vec2 place(Vec2 point) const {
    return rotated({point.x * stretch().x, (point.y + pose.bob) * stretch().y},
                   pose.lean * pose.facing);
  }
  void part(std::string_view name, Vec2 centre, float width, float height, Colour tint) const {
    pen.sprite(name, rectAround(place(centre), width, height), tint,
               {.angle = pose.lean * pose.facing, .scale = stretch()});
  }
  void limb(Vec2 from, Vec2 to, float thickness, Colour colour) const {
    pen.line(from, to, thickness + 2 * kRobotOutline, faded(kInk, 0.75F));
    pen.line(from, to, thickness, colour);
  }
  void leg(float hip, Vec2 foot, Colour colour) const {
    const Vec2 heel{foot.x * pose.facing, foot.y - 0.065F};
    limb(place({hip, -0.2F}), heel, 0.11F, colour);
    limb(heel, heel + Vec2{0.06F * pose.facing, 0}, 0.115F, colour);
  }
  void arm(float shoulder, Vec2 hand, Colour colour) const {
    limb(place({shoulder, -0.38F}), place(hand), 0.1F, colour);
  }
};

void drawScarfTail(const Puppet& puppet) {
  constexpr int kLinks = 6;
  const RobotPose& pose = puppet.pose;
  const float gust = clamp01(lengthOf(pose.wind));
  Vec2 way = mix(Vec2{-0.85F, 0.5F}, pose.wind - Vec2{0.25F, 0}, gust);
  way = way / std::max(lengthOf(way), 0.1F);
  Vec2 from = puppet.place({-0.18F, -0.48F});
  for (int link = 0; link < kLinks; ++link) {
    const float along = static_cast<float>(link) / kLinks;
    const float wave = 0.3F * (1 - gust) * swing(pose.seconds * 0.7F - along) +
                       0.7F * gust * swing(pose.seconds * 4 - along);
    const Vec2 stride = rotated(way, wave * (0.4F + along)) * (0.065F + 0.065F * gust);
    const Vec2 to = from + Vec2{stride.x * pose.facing, stride.y};
    puppet.pen.line(from, to, 0.09F + 0.05F * along, puppet.trim);
    from = to;
  }
}

void drawEye(const Puppet& puppet, Vec2 centre, float side, float open) {
  const auto stroke = [&](Vec2 from, Vec2 to, float thickness) {
    puppet.pen.line(puppet.place(centre + from), puppet.place(centre + to), thickness, puppet.trim);
  };
  switch (puppet.pose.expression) {
    case Expression::calm:
      stroke({-0.03F * (1 - open), -0.04F * open}, {0.03F * (1 - open), 0.04F * open},
             0.035F + 0.05F * open);
      break;
    case Expression::glad:
      stroke({-0.05F, 0.03F}, {0, -0.035F}, 0.05F);
      stroke({0, -0.035F}, {0.05F, 0.03F}, 0.05F);
      break;
    case Expression::strained:
      stroke({0.04F * side, -0.045F}, {-0.04F * side, 0}, 0.045F);
      stroke({0.04F * side, 0.045F}, {-0.04F * side, 0}, 0.045F);
      break;
    case Expression::startled:
      puppet.pen.ring(puppet.place(centre), 0.055F, 0.04F, puppet.trim);
      break;
    case Expression::dead:
      stroke({-0.045F, -0.045F}, {0.045F, 0.045F}, 0.04F);
      stroke({-0.045F, 0.045F}, {0.045F, -0.045F}, 0.04F);
      break;
  }
}

void drawAerial(const Puppet& puppet) {
  const RobotPose& pose = puppet.pose;
  const Vec2 tip =
      puppet.place(pose.burdened ? Vec2{-0.44F, -0.95F} : Vec2{-0.12F, -1.13F} + pose.wind * 0.06F);
  puppet.pen.line(puppet.place({-0.1F, -0.92F}), tip, 0.04F, puppet.shell);
  puppet.pen.disc(tip, 0.055F, puppet.trim);
}

/// Each past self has its own, which squashes flat when it is stood on.
void drawHat(const Puppet& puppet, SelfId id) {
  constexpr auto kHats = std::to_array<std::string_view>(
      {"robot/hat-bowler", "robot/hat-ears", "robot/hat-propeller", "robot/hat-cone",
       "robot/hat-key", "robot/hat-sprout", "robot/hat-crown", "robot/hat-cap", "robot/hat-horns"});
  const float height = puppet.pose.burdened ? 0.24F : 0.6F;
  puppet.part(kHats[indexOf(id) % kHats.size()], {0, -0.88F - height / 2}, 1, height, puppet.shell);
}

void drawHead(const Puppet& puppet, SelfId id, SelfKind kind) {
  const RobotPose& pose = puppet.pose;
  if (kind == SelfKind::live) {
    drawAerial(puppet);
  }
  puppet.part("robot/head", {0, -0.735F}, 0.82F, 0.59F, puppet.shell);
  if (kind == SelfKind::past) {
    drawHat(puppet, id);
  }
  if (pose.backTurned) {
    for (const float y : {-0.78F, -0.68F}) {
      puppet.pen.line(puppet.place({-0.12F, y}), puppet.place({0.12F, y}), 0.04F,
                      faded(kInk, 0.4F));
    }
    return;
  }
  const Vec2 visor = Vec2{0.06F, -0.73F} + pose.gaze * 0.025F;
  puppet.part("robot/visor", visor, 0.5F, 0.29F, kWhite);
  const float sinceBlink =
      3.7F * cycleOf(pose.seconds / 3.7F + 0.15F + 0.7F * scatter(static_cast<int>(id)));
  const float open = clamp01(std::abs(sinceBlink - 0.08F) / 0.08F);
  for (const float side : {-1.0F, 1.0F}) {
    drawEye(puppet, visor + Vec2{0.03F + 0.095F * side, 0} + pose.gaze * 0.04F, side, open);
  }
}

}  // namespace

void drawRobot(const Pen& pen, const RobotPose& pose, SelfId id, SelfKind kind) {
  const bool live = kind == SelfKind::live;
  const Colour shell = live ? kLiveShell : selfColour(id);
  const Puppet puppet{pen, pose, shell, live ? kGold : mix(shell, kWhite, 0.65F)};
  const Colour shaded = mix(shell, kInk, 0.25F);

  drawScarfTail(puppet);
  puppet.arm(-0.18F, pose.backHand, shaded);
  puppet.leg(-0.1F, pose.backFoot, shaded);
  puppet.leg(0.1F, pose.frontFoot, shell);
  puppet.arm(0.18F, pose.frontHand, shell);
  puppet.part("robot/body", {0, -0.32F}, 0.55F, 0.43F, shell);
  pen.line(puppet.place({-0.2F, -0.46F}), puppet.place({0.2F, -0.46F}), live ? 0.14F : 0.08F,
           puppet.trim);
  drawHead(puppet, id, kind);
  if (live && !pose.backTurned) {
    pen.disc(puppet.place({0.03F, -0.27F}), 0.05F, mix(kGold, kInk, 0.15F));
  } else if (!live) {
    pen.number(static_cast<int>(id) + 1, puppet.place({0, -0.28F}), 0.34F, kInk);
  }
}

}  // namespace yesterself
