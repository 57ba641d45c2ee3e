#include "view/things.hpp"

namespace yesterself {

Look lookOf(const Crumble& /*crumble*/) {
  return {.iconFrame = [](const Rect& area) { return area.moved({0, -0.3F}).inset(-0.1F); }};
}

void drawThing(const Tableau& tableau, ThingId id, const Crumble& crumble) {
  constexpr int kStonesPerTile = 3;
  constexpr float kStone = 1.0F / kStonesPerTile;
  const Rect area = tableau.area(id);
  const Pen pen = tableau.pen.at(area.corner());
  const bool gone = tableau.world.platforms[tableau.level.slot(id)].gone;
  const float falling = gone ? tableau.since(id) - inSeconds(kTuning.crumbleDelay) : 0;
  const float strain = tableau.on(id) && !gone ? 1 : 0;
  const Colour stone = mix(tableau.theme.edge, tableau.theme.nearLine, 0.45F);

  if (gone) {
    pen.dashes({0, 0.05F}, {area.w, 0.05F}, 0.04F, 0.06F, 0.25F, faded(tableau.theme.edge, 0.3F));
  }
  for (int index = 0; index < crumble.width.count * kStonesPerTile && falling < 0.7F; ++index) {
    const float luck = scatter(index, static_cast<int>(id));
    const Vec2 shift{0.02F * strain * tableau.sway(14, luck),
                     0.06F * strain * luck + (8 + 8 * luck) * falling * falling};
    const Pen piece =
        pen.at(shift + Vec2{static_cast<float>(index) * kStone, 0}).faint(1 - falling / 0.7F);
    const float depth = 0.26F + 0.2F * luck;
    piece.roundRect({-0.01F, -0.03F, kStone + 0.02F, 0.26F}, 0.05F, faded(kInk, 0.7F));
    piece.polygon({{0.02F, 0.04F},
                   {kStone - 0.02F, 0.04F},
                   {kStone - 0.05F, depth - 0.08F},
                   {0.1F + 0.1F * luck, depth},
                   {0.03F, depth - 0.12F}},
                  stone);
    piece.roundRect({0.02F, 0, kStone - 0.04F, 0.1F}, 0.03F, tableau.theme.edge);
  }
}

}  // namespace yesterself
