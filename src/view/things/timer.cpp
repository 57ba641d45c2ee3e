#include "view/thing_parts.hpp"
#include "view/things.hpp"

namespace yesterself {

Look lookOf(const Timer& /*timer*/) { return {.wearsSymbol = true}; }

void drawThing(const Tableau& tableau, ThingId id, const Timer& timer) {
  const Rect area = tableau.area(id);
  const Pen pen = tableau.pen.at(area.at(0.5F, 0.5625F));
  const Colour colour = signalColour(timer.signal.id);
  const float power = tableau.power(id);
  const float cycle = inSeconds(timer.period.value_or(timer.onFor));
  const float turns = (tableau.clock + inSeconds(timer.phase)) / cycle;
  const float hand = timer.period ? cycleOf(turns) : clamp01(turns);

  pen.glow({}, 1, faded(colour, 0.4F * power));
  tableau.pen.sprite("things/timer", area);
  // The coloured band is the part of the cycle in which it is on.
  pen.ring({}, 0.28F, 0.09F, kDarkSteel);
  pen.arc({}, 0.28F, 0.09F, timer.period ? 0 : hand, inSeconds(timer.onFor) / cycle,
          poweredColour(colour, power));
  drawSymbol(pen, timer.signal.id, {}, 0.3F, faded(colour, 0.75F + 0.25F * power));
  pen.line(clockwise(hand) * 0.16F, clockwise(hand) * 0.36F, 0.07F, kWhite);
}

}  // namespace yesterself
