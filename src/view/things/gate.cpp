#include "view/things.hpp"

namespace yesterself {

Look lookOf(const Gate& /*gate*/) { return {.blocksWires = true}; }

void drawThing(const Tableau& tableau, ThingId id, const Gate& gate) {
  const Pen& pen = tableau.pen;
  const Rect area = tableau.area(id);
  const bool forLive = gate.pass == SelfKind::live;
  const Colour colour = forLive ? kGold : selfColour(SelfId{});

  // The player is the live self: to them one gate is a bead curtain, and the other is bars.
  pen.fill(area.inset(0.04F, 0), faded(colour, forLive ? 0.1F : 0.22F));
  const int strands = nearestInt(area.w * 4);
  for (int strand = 0; strand < strands; ++strand) {
    const float across = (static_cast<float>(strand) + 0.5F) / static_cast<float>(strands);
    const Colour shade = faded(colour, 0.7F + 0.2F * tableau.sway(0.5F, across));
    if (forLive) {
      pen.dashes(area.at(across, 0), area.at(across, 1), 0.07F, 0, 0.2F, shade);
    } else {
      pen.fill(rectAround(area.at(across, 0.5F), 0.075F, area.h), shade);
    }
  }
  // A rail along a flat curtain would look like a floor, so it is strung from its ends.
  constexpr float kRail = 0.14F;
  const bool strung = forLive && area.w > area.h;
  const Vec2 rail = strung ? Vec2{kRail, area.h} : Vec2{area.w, kRail};
  for (const Vec2 corner : {area.corner(), area.at(1, 1) - rail}) {
    pen.roundRect({corner.x, corner.y, rail.x, rail.y}, 0.05F, mix(colour, kPaper, 0.4F));
  }
  pen.disc(area.centre(), 0.39F, kInk);
  pen.ring(area.centre(), 0.39F, 0.05F, colour);
  pen.sprite(forLive ? "things/gate-live" : "things/gate-past", rectAround(area.centre(), 0.54F),
             forLive ? kLiveShell : colour);
}

}  // namespace yesterself
