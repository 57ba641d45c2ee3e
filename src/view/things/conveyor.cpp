#include "view/thing_parts.hpp"
#include "view/things.hpp"

namespace yesterself {

Look lookOf(const Conveyor& /*conveyor*/) { return {}; }

void drawThing(const Tableau& tableau, ThingId id, const Conveyor& conveyor) {
  const Pen& pen = tableau.pen;
  const Rect area = tableau.area(id);
  const float power = tableau.power(id);
  const float speed = inTiles(travelled(conveyor.speed, 1_seconds));
  const float travel = tableau.on(id) ? speed * tableau.clock : 0;
  const Colour colour = conveyor.when.empty() ? tableau.theme.edge : conditionColour(conveyor.when);

  pen.roundRect(area, 0.24F, mix(kDarkSteel, kSteel, 0.35F));
  pen.roundRect(area.inset(0.13F), 0.16F, kInk);
  {
    const ClipScope belt(pen.canvas(), pen.toPixels(area.inset(0.16F, 0)));
    for (int tread = -1; tread < 2 * conveyor.width.count; ++tread) {
      const float start = area.x + static_cast<float>(tread) / 2;
      pen.roundRect({start + cycleOf(2 * travel) / 2, area.y, 0.34F, 0.11F}, 0.04F,
                    tableau.theme.edge);
      pen.roundRect({start + cycleOf(-2 * travel) / 2, area.bottom() - 0.1F, 0.34F, 0.1F}, 0.04F,
                    kSteel);
    }
  }
  const int arrows = 2 * conveyor.width.count - 3;
  for (int arrow = 0; arrow < arrows; ++arrow) {
    const float along = 1 + static_cast<float>(arrow) / 2;
    const float wave = 0.75F + 0.25F * swing((along - travel) / 3);
    pen.sprite("things/chevron", rectAround(area.corner() + Vec2{along, 0.5F}, 0.42F),
               faded(colour, 0.3F + 0.7F * power * wave), {.scale = {speed < 0 ? -1.0F : 1.0F, 1}});
  }
  for (const float x : {area.x + 0.45F, area.right() - 0.45F}) {
    drawCog(pen, {x, area.centre().y}, travel, kSteel);
  }
}

}  // namespace yesterself
