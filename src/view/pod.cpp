#include "view/pod.hpp"

#include <algorithm>

#include "sim/reach.hpp"

namespace yesterself {
namespace {

/// The pod is 2 tiles wide and 2.4 high. It shrinks and stands aside to keep out of the walls.
Pen podPen(const Tableau& tableau) {
  const Tile pod = tableau.level.pod();
  const auto walled = [&](int x, int y) {
    return tableau.level.map().at({pod.x + x, pod.y + y}) == Terrain::wall;
  };
  const bool left = walled(-1, 0) || walled(-1, -1);
  const bool right = walled(1, 0) || walled(1, -1);
  const bool cramped = walled(0, -1) || (left && right);
  const float scale = cramped ? 0.55F : left || right || walled(0, -2) ? 0.83F : 1;
  const float aside =
      left == right ? 0 : (left ? 1.0F : -1.0F) * std::max(0.0F, 0.92F * scale - 0.5F);
  return tableau.pen.at(inTiles(floorOf(pod)) + Vec2{aside, 0}).enlarged(scale);
}

Vec2 corePlace(const Tableau& tableau, SelfId holder) {
  const Self& self = tableau.world.self(holder);
  const Vec2 drag =
      tableau.between(tableau.scene.before.self(holder).body.velocity, self.body.velocity);
  Vec2 place = feetOf(tableau.scene, holder) + Vec2{-drag.x * 6, -1.6F - drag.y * 1.2F};
  if (const Event* taken = tableau.latest(EventKind::tookCore, holder)) {
    place = mix(inTiles(taken->at), place, easeOut(tableau.age(*taken) / 0.4F));
  }
  if (self.presence == Presence::home) {
    const Event* warp = tableau.latest(EventKind::warped, holder);
    const Vec2 rest = inTiles(floorOf(tableau.level.pod())) - Vec2{0, 0.85F};
    place = mix(place, rest, warp == nullptr ? 1 : easeInOut(tableau.age(*warp) / 0.5F));
  }
  return place;
}

float idleSeconds(const Tableau& tableau) {
  return tableau.scene.options.reducedMotion ? 0 : tableau.seconds;
}

}  // namespace

void drawPodShape(const Pen& pen, float seconds, float charge) {
  pen.sprite("pod/shell", {-1, -2.4F, 2, 2.4F});
  pen.glow({0, -0.45F}, 0.8F, faded(kTimeGlow, 0.55F * charge));
  for (int bubble = 0; bubble < 7; ++bubble) {
    const float risen = cycleOf(seconds * 0.35F + static_cast<float>(bubble) / 7);
    pen.disc({0.8F * (scatter(bubble) - 0.5F), -0.2F - 1.2F * risen}, 0.03F,
             faded(kWhite, 0.7F * swing(risen / 2)));
  }
  const Vec2 dial{0, -2};
  pen.line(dial, dial + clockwise(seconds / 4) * 0.17F, 0.04F, kTimeGlow);
  pen.line(dial, dial + clockwise(seconds / 48 + 0.33F) * 0.11F, 0.05F, kTimeGlow);
}

void drawCoreShape(const Pen& pen, float seconds) {
  constexpr int kOrbitLinks = 24;
  const auto orbit = [](float turns) {
    const Vec2 round = clockwise(turns);
    return rotated({round.x * 0.56F, round.y * 0.17F}, -0.35F);
  };
  const auto drawOrbit = [&](int first) {
    for (int link = first; link < first + kOrbitLinks / 2; ++link) {
      const float turns = static_cast<float>(link) / kOrbitLinks;
      pen.line(orbit(turns), orbit(turns + 1.0F / kOrbitLinks), 0.03F, rgb(0xffe6ad));
    }
  };
  drawOrbit(-kOrbitLinks / 4);
  pen.sprite("pod/core", rectAround({}, 0.66F, 0.92F), kWhite,
             {.scale = {0.92F + 0.08F * swing(seconds / 2), 1}});
  drawOrbit(kOrbitLinks / 4);
  if (const float turns = cycleOf(seconds / 2 + 0.3F); turns > 0.1F && turns < 0.9F) {
    pen.sprite("effects/sparkle", rectAround(orbit(turns), 0.24F), kWhite, {});
  }
}

void drawPod(const Tableau& tableau) {
  if (tableau.level.map().at(tableau.level.pod()) != Terrain::pod) {
    return;  // A draft may have none.
  }
  const World& world = tableau.world;
  const bool ready =
      world.live().presence == Presence::out && inPod(tableau.level, world, world.liveId());
  const Pen pen = podPen(tableau);
  pen.glow({0, -0.8F}, 3.2F, faded(kTimeGlow, ready ? 0.34F : 0.24F));
  drawPodShape(pen, idleSeconds(tableau), ready ? 1 : 0);
}

Vec2 placeOfCore(const Tableau& tableau) {
  const auto holder = tableau.world.coreHolder;
  return holder ? corePlace(tableau, *holder)
                : inTiles(centreOf(tableau.level.core())) - Vec2{0, 0.08F};
}

void drawCore(const Tableau& tableau) {
  if (tableau.level.map().at(tableau.level.core()) != Terrain::core) {
    return;
  }
  const auto holder = tableau.world.coreHolder;
  const Vec2 home = inTiles(centreOf(tableau.level.core()));
  const Vec2 place = placeOfCore(tableau);
  const Pen pen =
      tableau.pen.at(place + Vec2{0, 0.06F * tableau.sway(0.45F)}).enlarged(holder ? 0.72F : 1);
  if (holder) {
    tableau.pen.ring(home, 0.25F, 0.03F, faded(kGold, 0.35F));
  }
  pen.glow({}, 2.8F, faded(kGold, 0.46F + 0.06F * tableau.sway(0.3F)));
  drawCoreShape(pen, idleSeconds(tableau));
}

}  // namespace yesterself
