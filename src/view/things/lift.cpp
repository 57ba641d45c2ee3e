#include "view/thing_parts.hpp"
#include "view/things.hpp"

namespace yesterself {

Look lookOf(const Lift& /*lift*/) {
  Look look = deckLook();
  look.wearsSymbol = true;
  look.poseForIcon = [](Kind& kind, Tile at) {
    Lift& lift = std::get<Lift>(kind);
    lift.to = {at.x, at.y - 1};
    lift.when = {{{"a"}}};
  };
  return look;
}

void drawThing(const Tableau& tableau, ThingId id, const Lift& lift) {
  const Colour colour = poweredColour(conditionColour(lift.when), tableau.power(id));
  const Rect surface = tableau.surface(tableau.level.slot(id));
  const Vec2 farEnd = vec2(lift.to.x, lift.to.y);
  drawRail(tableau, id, colour);
  tableau.pen.dashes(farEnd + Vec2{0, 0.05F}, farEnd + Vec2{surface.w, 0.05F}, 0.05F, 0.12F, 0.25F,
                     faded(colour, 0.5F));
  drawDeck(tableau, surface, colour);
  if (!lift.when.empty()) {
    // It hangs below the deck, which it would hide.
    drawLock(tableau, tableau.pen.at(surface.centre() + Vec2{0, 0.7F}).enlarged(0.8F), lift.when,
             {surface.w + 1, 0});
  }
}

}  // namespace yesterself
