#include "view/things.hpp"

namespace yesterself {

void drawBlastReach(const Pen& pen, Vec2 centre, float strength) {
  const Rect reach = rectAround(centre, 2 * inTiles(kTuning.blastReach));
  const Colour edge = faded(kDeadly, 0.8F + 0.2F * clamp01(strength));
  pen.fill(reach, faded(kDeadly, 0.09F + 0.12F * clamp01(strength)));
  pen.dashedOutline(reach, 0.065F, 0.18F, 0.375F, edge);
}

void drawBomb(const Tableau& tableau, const Pen& pen, const Load& bomb) {
  const Vec2 middle{0, -0.39F};
  const float left = inSeconds(bomb.fuse);
  const float share = left / inSeconds(tableau.level.get<Bomb>(bomb.thing).fuse);
  const Vec2 root{0, -0.9F};
  const Vec2 tip = root + Vec2{0.26F, -0.16F} * (0.2F + 0.8F * share);

  if (bomb.lit) {
    pen.glow(middle, 1.1F, faded(kDeadly, 0.25F + 0.3F * tableau.flicker(left < 1.5F ? 3 : 1)));
  }
  pen.line(root, tip, 0.06F, rgb(0xe8d2a0));
  pen.sprite("things/bomb", {-0.5F, -1, 1, 1});
  pen.arc(middle, 0.26F, 0.07F, 0, share, faded(kDeadly, bomb.lit ? 1 : 0.85F));
  pen.number(ceilInt(left), middle, left > 9 ? 0.26F : 0.34F, bomb.lit ? kWhite : kPaper);
  if (bomb.lit) {
    pen.glow(tip, 0.4F, faded(kGold, 0.8F));
    pen.sprite("effects/sparkle", rectAround(tip, 0.38F), kLiveShell, {.angle = 12 * left});
  }
}

Look lookOf(const Bomb& /*bomb*/) { return loadLook(); }

void drawThing(const Tableau& tableau, ThingId id, const Bomb& /*bomb*/) {
  drawLooseLoad(tableau, tableau.level.slot(id));
}

}  // namespace yesterself
