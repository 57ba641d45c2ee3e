#include "view/thing_parts.hpp"
#include "view/things.hpp"

namespace yesterself {

Look lookOf(const Beacon& /*beacon*/) { return {.wearsSymbol = true}; }

void drawThing(const Tableau& tableau, ThingId id, const Beacon& beacon) {
  const Vec2 centre = tableau.area(id).centre();
  const Pen pen = tableau.pen.at(centre);
  const Colour colour = signalColour(beacon.signal.id);
  const World& world = tableau.world;
  const bool clickable = world.live().presence == Presence::out && pen.shows(rectAround({}, 2)) &&
                         seesBeacon(tableau.level, world, world.liveId(), id);

  if (clickable && !tableau.on(id)) {
    pen.glow({}, 1, faded(colour, 0.3F));
    const float turn = tableau.scene.options.reducedMotion ? 0 : tableau.seconds / 8;
    for (const float quarter : {0.0F, 0.25F, 0.5F, 0.75F}) {
      pen.arc({}, 0.58F, 0.05F, turn + quarter + 0.05F, turn + quarter + 0.2F, colour);
    }
  }
  pen.sprite("things/beacon", rectAround({}, 1), colour);
  drawSymbol(pen, beacon.signal.id, {}, 0.34F, faded(colour, clickable ? 1 : 0.7F));
  drawTimeLeft(tableau, id, beacon.duration, centre, colour);
}

}  // namespace yesterself
