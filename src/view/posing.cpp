#include "view/posing.hpp"

#include <algorithm>

#include "sim/reach.hpp"

namespace yesterself {
namespace {

void poseRunning(RobotPose& pose, float ground, float speed) {
  const float stride = ground * pose.facing / 1.5F;
  const auto foot = [&](float phase) {
    return Vec2{-0.24F * swing(phase + 0.25F), -0.15F * clamp01(swing(phase))};
  };
  pose.frontFoot = mix(pose.frontFoot, foot(stride), speed);
  pose.backFoot = mix(pose.backFoot, foot(stride + 0.5F), speed);
  const Vec2 pump = Vec2{0.09F, -0.09F} * (speed * swing(stride + 0.25F));
  pose.frontHand = pose.frontHand + pump;
  pose.backHand = pose.backHand - pump;
  pose.bob -= 0.035F * speed * std::abs(swing(stride));
}

/// `falling` runs from -1 at the start of a jump to 1 at full speed downwards.
void poseAirborne(RobotPose& pose, float falling) {
  const float down = clamp01(falling + 0.5F);
  const auto between = [down](Vec2 rising, Vec2 dropping) { return mix(rising, dropping, down); };
  pose.frontFoot = between({0.2F, -0.13F}, {0.2F, -0.02F});
  pose.backFoot = between({-0.17F, 0}, {-0.22F, -0.09F});
  pose.frontHand = between({0.42F, -0.5F}, {0.47F, -0.6F});
  pose.backHand = between({-0.35F, -0.2F}, {-0.47F, -0.6F});
  pose.squash = -0.11F * std::abs(falling);
  pose.gaze = {0, falling};
}

void poseClimbing(RobotPose& pose, float height) {
  const float reach = swing(height * 0.9F);
  pose.backTurned = true;
  pose.lean = 0.05F * reach;
  pose.frontHand = {0.42F, -0.62F + 0.16F * reach};
  pose.backHand = {-0.42F, -0.62F - 0.16F * reach};
  pose.frontFoot.y = -0.06F - 0.06F * reach;
  pose.backFoot.y = -0.06F + 0.06F * reach;
}

void poseForEvents(RobotPose& pose, const Tableau& tableau, SelfId id) {
  const auto lately = [&](EventKind kind, float life) {
    const Event* event = tableau.latest(kind, id);
    return event == nullptr ? 0 : fadeOver(tableau.age(*event), life);
  };
  if (const Event* landing = tableau.latest(EventKind::landed, id)) {
    const float force = clamp01(inTiles(landing->speed) / inTiles(kTuning.topFallSpeed));
    pose.squash += 0.3F * force * fadeOver(tableau.age(*landing), 0.16F);
  }
  pose.squash += 0.15F * lately(EventKind::bumped, 0.15F);
  for (const EventKind kind : {EventKind::leverFlipped, EventKind::buttonPressed, EventKind::missed,
                               EventKind::dropped, EventKind::threw}) {
    pose.frontHand = mix(pose.frontHand, {0.56F, -0.48F}, easeOut(lately(kind, 0.3F)));
  }
  if (lately(EventKind::tookCore, 1) > 0) {
    pose.expression = Expression::glad;
  }
}

/// What it could use, or else a core that is near.
std::optional<Vec2> interestOf(const Tableau& tableau, SelfId id, Vec2 feet) {
  if (const auto thing = switchInReach(tableau.level, tableau.world, id)) {
    return tableau.area(*thing).centre();
  }
  if (const auto load = loadInReach(tableau.level, tableau.world, id)) {
    return inTiles(centreOf(tableau.world.load(*load).body));
  }
  const Vec2 core = inTiles(centreOf(tableau.level.core()));
  return !tableau.world.coreHolder && lengthOf(core - feet) < 5 ? std::optional(core)
                                                                : std::nullopt;
}

}  // namespace

RobotPose poseOf(const Tableau& tableau, SelfId id) {
  const World& world = tableau.world;
  const Self& self = world.self(id);
  const Body& body = self.body;
  const Vec2 feet = feetOf(tableau.scene, id);
  RobotPose pose{.facing = static_cast<float>(sign(self.facing))};
  // A self in a stasis field lives by its own clock, and so does its scarf.
  pose.seconds = body.pace == Pace::normal ? tableau.seconds : inSeconds(self.clock);
  const float forwards = pose.facing * inTiles(body.velocity.x) / inTiles(kTuning.runSpeed);
  const float falling =
      std::clamp(inTiles(body.velocity.y) / inTiles(kTuning.jumpSpeed), -1.0F, 1.0F);
  pose.lean = 0.13F * forwards;
  pose.wind = Vec2{-forwards, -falling} * 0.9F;
  pose.bob = 0.012F * (1 + swing(pose.seconds / 2));

  if (self.climbing) {
    poseClimbing(pose, feet.y);
  } else if (!body.footing) {
    poseAirborne(pose, falling);
  } else {
    poseRunning(pose, feet.x, clamp01(std::abs(forwards)));
  }
  if (const auto interest = interestOf(tableau, id, feet)) {
    const Vec2 way = *interest - feet + Vec2{0, 0.73F};
    pose.gaze = Vec2{way.x * pose.facing, way.y} / std::max(lengthOf(way), 0.5F);
  }
  pose.burdened = std::ranges::any_of(world.selves, [&](const Self& other) {
    return other.presence == Presence::out &&
           other.body.footing == Footing{Footing::On::head, static_cast<std::uint16_t>(id)};
  });
  if (pose.burdened) {
    pose.expression = Expression::strained;
    pose.frontHand = {0.45F, -0.74F};
    pose.backHand = {-0.45F, -0.74F};
    pose.squash += 0.03F;
  }
  if (self.carrying) {
    pose.frontHand = {0.5F, -0.3F};
    pose.lean -= 0.08F;
  }
  poseForEvents(pose, tableau, id);
  if (world.failure && world.failure->self == id) {
    pose.expression = self.presence == Presence::dead ? Expression::dead : Expression::startled;
    pose.backTurned = false;
  }
  return pose;
}

void poseMoving(RobotPose& pose, float ground, float speed, std::optional<float> falling) {
  pose.lean = 0.13F * speed;
  pose.wind = Vec2{-speed, -falling.value_or(0)} * 0.9F;
  if (falling) {
    poseAirborne(pose, *falling);
  } else {
    poseRunning(pose, ground, speed);
  }
}

}  // namespace yesterself
