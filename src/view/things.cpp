#include "view/things.hpp"

#include <variant>

namespace yesterself {
namespace {

enum class ThingDepth : std::uint8_t { scenery, machinery, bodies, front };

ThingDepth depthOf(const Kind& kind) {
  switch (kind.index()) {
    case kKindIndex<Sign>:
    case kKindIndex<Lift>:
    case kKindIndex<Mover>:
    case kKindIndex<Scale>:
      return ThingDepth::scenery;
    case kKindIndex<Crate>:
    case kKindIndex<Bomb>:
    case kKindIndex<Crawler>:
      return ThingDepth::bodies;
    case kKindIndex<Stasis>:
      return ThingDepth::front;
    default:
      return ThingDepth::machinery;
  }
}

void drawThingsAt(const Tableau& tableau, ThingDepth depth) {
  for (std::size_t index = 0; index < tableau.level.things().size(); ++index) {
    const auto id = static_cast<ThingId>(index);
    if (depthOf(tableau.level.thing(id).kind) == depth) {
      drawThing(tableau, id);
    }
  }
}

}  // namespace

void drawThing(const Tableau& tableau, ThingId id) {
  std::visit([&](const auto& kind) { drawThing(tableau, id, kind); }, tableau.level.thing(id).kind);
}

void drawLoad(const Tableau& tableau, const Pen& pen, const Load& load) {
  (load.kind == LoadKind::crate ? drawCrate : drawBomb)(tableau, pen, load);
  if (load.copy) {
    pen.sprite("effects/sparkle", rectAround({0.36F, -0.86F}, 0.42F), kTimeGlow);
  }
}

void drawLooseLoad(const Tableau& tableau, std::size_t slot) {
  const Load& load = tableau.world.loads[slot];
  if (load.place != Load::Place::loose) {
    return;
  }
  const Load& next = tableau.scene.after.loads[slot];
  const Vec2 feet =
      next.place == Load::Place::loose
          ? tableau.between(tableau.scene.before.loads[slot].body.feet, next.body.feet)
          : inTiles(load.body.feet);
  if (load.lit) {
    drawBlastReach(tableau.pen, feet - Vec2{0, 0.5F}, 1 - inSeconds(load.fuse) / 3);
  }
  drawLoad(tableau, tableau.pen.at(feet), load);
}

void drawThingsBehind(const Tableau& tableau) {
  for (const ThingDepth depth : {ThingDepth::scenery, ThingDepth::machinery, ThingDepth::bodies}) {
    drawThingsAt(tableau, depth);
  }
  for (std::size_t slot = 0; slot < tableau.world.loads.size(); ++slot) {
    if (tableau.world.loads[slot].copy) {
      drawLooseLoad(tableau, slot);
    }
  }
}

void drawThingsInFront(const Tableau& tableau) {
  drawThingsAt(tableau, ThingDepth::front);
  drawShots(tableau);
}

}  // namespace yesterself
