#include "view/selves.hpp"

#include <algorithm>

#include "view/posing.hpp"
#include "view/things.hpp"

namespace yesterself {
namespace {

constexpr float kWarpOutTime = 0.4F;

/// About how many newer selves stand in front of this one.
float crowdBefore(const Tableau& tableau, SelfId id) {
  float crowd = 0;
  for (std::size_t other = indexOf(id) + 1; other < tableau.world.selves.size(); ++other) {
    if (tableau.world.selves[other].presence == Presence::out) {
      const Vec2 gap =
          feetOf(tableau.scene, static_cast<SelfId>(other)) - feetOf(tableau.scene, id);
      crowd += easeInOut(1.3F - lengthOf(gap) / 0.5F);
    }
  }
  return crowd;
}

/// 0 if it has landed since, or never left the ground upwards.
float ticksSinceLaunch(const Tableau& tableau, SelfId id) {
  const Event* last = tableau.latest(EventKind::landed, id);
  for (const EventKind kind : {EventKind::jumped, EventKind::sprang, EventKind::crawlerDefeated}) {
    const Event* launch = tableau.latest(kind, id);
    last = launch != nullptr && (last == nullptr || launch->tick >= last->tick) ? launch : last;
  }
  const bool launched = last != nullptr && last->kind != EventKind::landed;
  return launched ? tableau.age(*last) * kTicksPerSecond : 0;
}

/// Where a self has just been, worked back from its speed: in the air, and always in a rewind.
void drawAfterimages(const Tableau& tableau, const Pen& pen, SelfId id, Colour colour) {
  constexpr int kAfterimages = 4;
  constexpr float kTicksApart = 4;
  const Body& body = tableau.world.self(id).body;
  const bool flying = !body.footing && !tableau.world.self(id).climbing;
  if (tableau.scene.options.reducedMotion || body.pace != Pace::normal || over(tableau.world)) {
    return;
  }
  const float ticksInAir = flying ? ticksSinceLaunch(tableau, id) : 0;
  const bool rewinding = tableau.scene.rewind > 0 && body.velocity != Point{};
  for (int image = kAfterimages; image > 0; --image) {
    const float ago = kTicksApart * static_cast<float>(image);
    const float ticks = rewinding ? ago : -ago;
    const float strength = rewinding ? tableau.scene.rewind : clamp01((ticksInAir - ago) / 4);
    const float fall = flying ? inTiles(kTuning.gravity) * ticks * ticks / 2 : 0;
    const float near = 1 - static_cast<float>(image) / (kAfterimages + 1);
    const Vec2 place = inTiles(body.velocity) * ticks + Vec2{0, fall - 0.55F};
    pen.roundRect(rectAround(place, 0.3F + 0.35F * near, 0.35F + 0.45F * near), 0.2F,
                  faded(colour, 0.3F * near * strength));
  }
}

void drawCarried(const Tableau& tableau, const Pen& pen, const Load& load, const RobotPose& pose) {
  if (load.lit) {
    drawBlastReach(pen, {0, -0.5F}, 1 - inSeconds(load.fuse) / 3);
  }
  const Pen held = pen.at({0.66F * pose.facing, pose.bob - 0.12F});
  drawLoad(tableau, held.enlarged(0.7F), load);
}

}  // namespace

void drawSelf(const Tableau& tableau, SelfId id) {
  const Self& self = tableau.world.self(id);
  const bool live = id == tableau.world.liveId();
  const Colour colour = selfColour(id, tableau.world.liveId());
  const Event* warp = tableau.latest(EventKind::warped, id);
  const float warped = warp == nullptr ? 1 : tableau.age(*warp) / kWarpOutTime;
  Pen pen = tableau.pen.at(feetOf(tableau.scene, id));
  if ((self.presence == Presence::home && warped >= 1) || !pen.shows(rectAround({}, 8))) {
    return;
  }

  RobotPose pose = poseOf(tableau, id);
  if (self.presence == Presence::home) {
    pose.squash = 0.25F * swing(warped) - 1.3F * warped * warped;
    pose.expression = Expression::glad;
    pen = pen.faint(1 - warped * warped);
  } else if (self.presence == Presence::dead) {
    const float fallen = easeOut((tableau.seconds - inSeconds(tableau.world.tick)) / 0.3F);
    pose.lean = -0.2F - 0.35F * fallen;
    pose.frontHand = {0.47F, -0.6F};
    pose.backHand = {-0.47F, -0.55F};
  }

  // One that is hidden behind newer selves peers out, and wears its number overhead.
  const float crowd = self.presence == Presence::out ? crowdBefore(tableau, id) : 0;
  const float aside = -pose.facing * std::min(0.26F * crowd, 0.45F + 0.05F * crowd);
  const Pen tag = pen.at({-pose.facing * 0.38F * crowd, -1.6F}).faint(clamp01(crowd));
  pen = pen.at({aside, 0});
  pen.glow({0, -0.55F}, live ? 1.5F : 1.1F, faded(colour, live ? 0.4F : 0.3F));
  drawAfterimages(tableau, pen, id, colour);
  drawRobot(pen, pose, id, live ? SelfKind::live : SelfKind::past);
  if (self.carrying && tableau.world.load(*self.carrying).place == Load::Place::carried) {
    drawCarried(tableau, pen, tableau.world.load(*self.carrying), pose);
  }
  if (self.body.pace == Pace::frozen) {
    pen.roundRect({-0.48F, -1.1F, 0.96F, 1.14F}, 0.16F, faded(kFrost, 0.3F));
    pen.outline({-0.48F, -1.1F, 0.96F, 1.14F}, 0.16F, 0.04F, faded(kWhite, 0.7F));
  }
  if (crowd > 0) {
    drawSelfTag(tag, id, colour);
  }
}

void drawSelfTag(const Pen& pen, SelfId id, Colour colour) {
  pen.disc({}, 0.21F, kInk);
  pen.disc({}, 0.18F, colour);
  pen.number(static_cast<int>(id) + 1, {}, 0.28F, kInk);
}

void drawSelves(const Tableau& tableau) {
  for (std::size_t index = 0; index < tableau.world.selves.size(); ++index) {
    const auto id = static_cast<SelfId>(index);
    if (const auto& failure = tableau.world.failure; !failure || failure->self != id) {
      drawSelf(tableau, id);
    }
  }
}

}  // namespace yesterself
