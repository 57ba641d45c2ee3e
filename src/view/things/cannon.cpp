#include "view/things.hpp"

namespace yesterself {

Look lookOf(const Cannon& /*cannon*/) { return {}; }

void drawThing(const Tableau& tableau, ThingId id, const Cannon& cannon) {
  const Pen pen = tableau.pen.at(tableau.area(id).centre());
  const float angle = std::atan2(static_cast<float>(cannon.velocity.y.count),
                                 static_cast<float>(cannon.velocity.x.count));
  const Vec2 way = rotated({1, 0}, angle);
  const float period = inSeconds(cannon.period);
  const float charge =
      cycleOf((tableau.clock + inSeconds(cannon.phase - 1_ticks)) / period + 1e-4F);
  const bool firing = tableau.on(id);
  const bool hasFired =
      firing && tableau.since(id) >= charge * period && tableau.clock > charge * period;
  const float recoil = hasFired ? fadeOver(charge * period, 0.22F) : 0;

  pen.at(way * (-0.16F * recoil))
      .sprite("things/cannon-barrel", {-0.42F, -0.31F, 1.22F, 0.62F}, firing ? kDeadly : kDarkSteel,
              {.angle = angle, .pivot = {0.346F, 0.5F}});
  pen.sprite("things/cannon-base", rectAround({}, 1));
  if (firing) {
    pen.arc({}, 0.11F, 0.1F, 0, charge, kDeadly);
    pen.glow(way * 0.7F, 0.7F, faded(kGold, 0.7F * recoil));
  }
}

void drawShots(const Tableau& tableau) {
  constexpr int kTailLength = 6;
  const Pen& pen = tableau.pen;
  const float radius = inTiles(kTuning.shotRadius);
  for (const Shot& shot : tableau.world.shots) {
    const auto placeAt = [&](int ticksAgo) {
      const auto after = [&](const World& world) {
        const Ticks age = std::max(world.tick - shot.launched - Ticks{ticksAgo}, 0_ticks);
        return shotPosition(tableau.level, shot.cannon, age);
      };
      return tableau.between(after(tableau.scene.before), after(tableau.scene.after));
    };
    const Vec2 head = placeAt(0);
    for (int ago = kTailLength; ago > 0; --ago) {
      const float near = 1 - static_cast<float>(ago) / (kTailLength + 1);
      pen.disc(placeAt(ago), radius * (0.3F + 0.7F * near), faded(kDeadly, 0.45F * near));
    }
    pen.glow(head, 0.65F, faded(kDeadly, 0.55F));
    pen.disc(head, radius, kDeadly);
    pen.disc(head, radius / 2, rgb(0xffe8dc));
  }
}

}  // namespace yesterself
