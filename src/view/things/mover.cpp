#include "view/thing_parts.hpp"
#include "view/things.hpp"

namespace yesterself {

Look lookOf(const Mover& /*mover*/) {
  Look look = deckLook();
  look.poseForIcon = [](Kind& kind, Tile at) {
    std::get<Mover>(kind).path = {{at.x + 1, at.y - 1}};
  };
  return look;
}

void drawThing(const Tableau& tableau, ThingId id, const Mover& /*mover*/) {
  const Rect surface = tableau.surface(tableau.level.slot(id));
  const Colour metal = mix(kSteel, kPaper, 0.4F);
  drawRail(tableau, id, kSteel);
  drawDeck(tableau, surface, metal);
  drawCog(tableau.pen, hubOf(surface), surface.x + surface.y, metal);
}

}  // namespace yesterself
