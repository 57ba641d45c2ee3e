#include "view/thing_parts.hpp"
#include "view/things.hpp"

namespace yesterself {

Look lookOf(const Lever& /*lever*/) { return {}; }

void drawThing(const Tableau& tableau, ThingId id, const Lever& lever) {
  const Pen pen = tableau.pen.at(tableau.area(id).at(0.5F, 1));
  const Colour colour = signalColour(lever.signal.id);
  const float power = tableau.power(id, 0.2F);
  const Vec2 pivot{0, -0.17F};
  const Vec2 knob = pivot + clockwise(0.19F * (power - 0.5F)) * 0.62F;

  pen.glow(knob, 0.9F, faded(colour, 0.45F * power));
  pen.line(pivot, knob, 0.14F, kInk);
  pen.line(pivot, knob, 0.09F, mix(kSteel, kPaper, 0.6F));
  pen.disc(knob, 0.19F, kInk);
  pen.disc(knob, 0.16F, poweredColour(colour, power));
  pen.disc(knob + Vec2{-0.05F, -0.05F}, 0.045F, faded(kWhite, 0.7F));
  pen.sprite("things/lever-base", {-0.5F, -0.44F, 1, 0.44F});
  pen.disc({0.2F, -0.17F}, 0.05F, mix(kInk, colour, power));
  if (lever.timeless) {
    drawTimelessMark(pen, {0, -0.19F}, 0.46F);
  }
}

}  // namespace yesterself
