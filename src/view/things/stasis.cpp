#include "view/thing_parts.hpp"
#include "view/things.hpp"

namespace yesterself {

Look lookOf(const Stasis& /*stasis*/) { return {.depth = Depth::front}; }

void drawThing(const Tableau& tableau, ThingId id, const Stasis& stasis) {
  const Pen& pen = tableau.pen;
  const Rect area = tableau.area(id);
  const bool stops = stasis.rate == Pace::frozen;
  const Colour colour = stops ? kFrost : rgb(0xc9b8ff);
  const float power = tableau.power(id, 0.25F);

  pen.fill(area, faded(kInk, 0.22F));
  pen.gradient(area, faded(colour, 0.05F + 0.15F * power), faded(colour, 0.05F + 0.33F * power));
  pen.outline(area, 0.1F, 0.05F, faded(colour, 0.75F * power));
  pen.dashedOutline(area, 0.05F, 0.08F, 0.25F, faded(colour, 0.95F * (1 - power)));
  // Motes hang in a field that stops time, and sink in one that slows it.
  const Rect seen = intersection(area, pen.view());
  const float sunk = stops || tableau.scene.options.reducedMotion ? 0 : tableau.clock / 5;
  for (int y = floorInt(seen.y); y < ceilInt(seen.bottom()) && power > 0 && !seen.empty(); ++y) {
    for (int x = floorInt(seen.x); x < ceilInt(seen.right()); ++x) {
      const float down = cycleOf(scatter(x, y, 1) + sunk);
      const Vec2 mote = vec2(x, y) + Vec2{0.15F + 0.7F * scatter(x, y), down};
      pen.sprite("effects/sparkle", rectAround(mote, 0.2F),
                 faded(kWhite, 0.7F * power * swing(down / 2)));
    }
  }
  pen.sprite(stops ? "things/frozen" : "things/slowed",
             rectAround(area.corner() + Vec2{0.38F, 0.38F}, 0.46F),
             faded(colour, 0.65F + 0.35F * power));
  drawBrackets(pen, area,
               stasis.when.empty() ? colour : poweredColour(conditionColour(stasis.when), power));
}

}  // namespace yesterself
