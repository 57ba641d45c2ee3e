#include "view/thing_parts.hpp"
#include "view/things.hpp"

namespace yesterself {

void drawCrate(const Tableau& tableau, const Pen& pen, const Load& crate) {
  const bool timeless = tableau.level.get<Crate>(crate.thing).timeless;
  pen.sprite("things/crate", {-0.5F, -1, 1, 1}, timeless ? rgb(0x5cc4bc) : rgb(0xdd9c55));
  if (timeless) {
    drawTimelessMark(pen, {0, -0.5F}, 0.56F);
  }
}

Look lookOf(const Crate& /*crate*/) { return loadLook(); }

void drawThing(const Tableau& tableau, ThingId id, const Crate& /*crate*/) {
  drawLooseLoad(tableau, tableau.level.slot(id));
}

}  // namespace yesterself
