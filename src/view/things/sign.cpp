#include "view/things.hpp"

namespace yesterself {

Look lookOf(const Sign& /*sign*/) { return {.depth = Depth::scenery}; }

void drawThing(const Tableau& tableau, ThingId id, const Sign& sign) {
  if (sign.afterFailure && !tableau.scene.overlays.helpingSigns) {
    return;
  }
  const Rect area = tableau.area(id);
  const bool read = signInView(tableau.level, tableau.world) == id;
  if (sign.afterFailure) {
    tableau.pen.glow(area.at(0.5F, 0.35F), 1.7F, faded(kGold, 0.55F));
  } else if (read) {
    tableau.pen.glow(area.at(0.5F, 0.35F), 1, faded(tableau.theme.light, 0.3F));
  }
  tableau.pen.sprite("things/sign", area, read ? rgb(0xffe9bd) : rgb(0xcfa97c));
}

}  // namespace yesterself
