#include "view/fittings.hpp"
#include "view/things.hpp"

namespace yesterself {

void drawThing(const Tableau& tableau, ThingId id, const Mover& /*mover*/) {
  const Rect surface = tableau.surface(tableau.level.slot(id));
  const Colour metal = mix(kSteel, kPaper, 0.4F);
  drawRail(tableau, id, kSteel);
  drawDeck(tableau, surface, metal);
  drawCog(tableau.pen, hubOf(surface), surface.x + surface.y, metal);
}

}  // namespace yesterself
