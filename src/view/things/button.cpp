#include "view/thing_parts.hpp"
#include "view/things.hpp"

namespace yesterself {

Look lookOf(const Button& /*button*/) { return {}; }

void drawThing(const Tableau& tableau, ThingId id, const Button& button) {
  const Rect area = tableau.area(id);
  const Vec2 face = area.at(0.5F, 0.375F);
  const Colour colour = signalColour(button.signal.id);
  tableau.pen.sprite("things/button", area);
  tableau.pen.disc(face + Vec2{0, 0.02F}, 0.22F, mix(colour, kInk, 0.5F));
  tableau.pen.disc(face - Vec2{0, 0.02F}, 0.21F, poweredColour(colour, 0.6F));
  drawSymbol(tableau.pen, button.signal.id, face - Vec2{0, 0.02F}, 0.25F, kInk);
  drawTimeLeft(tableau, id, button.duration, face, colour);
}

}  // namespace yesterself
