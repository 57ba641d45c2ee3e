#include "view/things.hpp"

#include <variant>

namespace yesterself {

// Each declares the function of one kind. If that kind's file is missing, the linker names it.

template <class K>
Look lookOfKind(const K& kind) {
  Look lookOf(const K&);
  return lookOf(kind);
}

template <class K>
void drawKind(const Tableau& tableau, ThingId id, const K& kind) {
  void drawThing(const Tableau&, ThingId, const K&);
  drawThing(tableau, id, kind);
}

namespace {

void drawThingsAt(const Tableau& tableau, Depth depth) {
  for (std::size_t index = 0; index < tableau.level.things().size(); ++index) {
    const auto id = static_cast<ThingId>(index);
    if (lookOf(tableau.level.thing(id)).depth == depth) {
      drawThing(tableau, id);
    }
  }
}

}  // namespace

Look deckLook() {
  return {.depth = Depth::scenery,
          .presentArea =
              [](const Tableau& tableau, ThingId id) {
                const Rect surface = tableau.surface(tableau.level.slot(id));
                return Rect{surface.x, surface.y, surface.w, 0.6F};
              },
          .iconFrame = [](const Rect& area) { return Rect{area.x, area.y - 1.3F, area.w, 2}; }};
}

Look loadLook() {
  return {.depth = Depth::bodies, .presentArea = [](const Tableau& tableau, ThingId id) {
            return inTiles(boxOf(tableau.world.loads[tableau.level.slot(id)].body));
          }};
}

Look lookOf(const Thing& thing) {
  return std::visit([](const auto& kind) { return lookOfKind(kind); }, thing.kind);
}

void drawThing(const Tableau& tableau, ThingId id) {
  std::visit([&](const auto& kind) { drawKind(tableau, id, kind); }, tableau.level.thing(id).kind);
}

Rect presentAreaOf(const Tableau& tableau, ThingId id) {
  const auto moved = lookOf(tableau.level.thing(id)).presentArea;
  return moved != nullptr ? moved(tableau, id) : tableau.area(id);
}

std::optional<ThingId> thingShownAt(const Tableau& tableau, Vec2 place) {
  std::optional<ThingId> found;
  float smallest = 0;
  for (std::size_t index = 0; index < tableau.level.things().size(); ++index) {
    const Rect area = presentAreaOf(tableau, static_cast<ThingId>(index));
    if (area.contains(place) && (!found || area.w * area.h < smallest)) {
      found = static_cast<ThingId>(index);
      smallest = area.w * area.h;
    }
  }
  return found;
}

void drawLoad(const Tableau& tableau, const Pen& pen, const Load& load) {
  (load.kind == LoadKind::crate ? drawCrate : drawBomb)(tableau, pen, load);
  if (load.copy) {
    pen.sprite("effects/sparkle", rectAround({0.36F, -0.86F}, 0.42F), kTimeGlow);
  }
}

void drawLooseLoad(const Tableau& tableau, std::size_t slot) {
  const Load& load = tableau.world.loads[slot];
  if (load.place != Load::Place::loose && load.place != Load::Place::flying) {
    return;
  }
  const Load& next = tableau.scene.after.loads[slot];
  const Vec2 feet =
      next.place == load.place
          ? tableau.between(tableau.scene.before.loads[slot].body.feet, next.body.feet)
          : inTiles(load.body.feet);
  if (load.lit) {
    drawBlastReach(tableau.pen, feet - Vec2{0, 0.5F}, 1 - inSeconds(load.fuse) / 3);
  }
  drawLoad(tableau, tableau.pen.at(feet), load);
}

void drawThingsBehind(const Tableau& tableau) {
  for (const Depth depth : {Depth::scenery, Depth::machinery, Depth::labelled, Depth::bodies}) {
    drawThingsAt(tableau, depth);
  }
  for (std::size_t slot = 0; slot < tableau.world.loads.size(); ++slot) {
    if (tableau.world.loads[slot].copy) {
      drawLooseLoad(tableau, slot);
    }
  }
}

void drawThingsInFront(const Tableau& tableau) {
  drawThingsAt(tableau, Depth::front);
  tableau.level.forEachKindPresent([&]<class K> {
    if (const auto draw = lookOfKind(K{}).drawOverSelves) {
      draw(tableau);
    }
  });
  drawShots(tableau);
}

}  // namespace yesterself
