#include <numbers>

#include "view/rule_marks.hpp"
#include "view/thing_parts.hpp"
#include "view/things.hpp"

namespace yesterself {

namespace {

/// Where a load must be lying when a self who lives backwards calls for it, and how soon.
void drawSummons(const Tableau& tableau, SelfId id, const Summons& summons) {
  const Pen pen = tableau.pen.at(inTiles(summons.feet) - Vec2{0, 0.5F});
  const Colour colour = kBackwardsMark.colour;
  pen.glow({}, 1.1F, faded(colour, 0.25F));
  if (summons.kind == LoadKind::crate) {
    pen.dashedOutline(rectAround({}, 1.06F), 0.07F, 0.14F, 0.265F, colour);
  } else {
    pen.ring({0, 0.08F}, 0.46F, 0.07F, colour);
  }
  const Pen tag = pen.at({0, -0.92F});
  tag.roundRect(rectAround({}, 0.95F, 0.5F), 0.25F, faded(kInk, 0.85F));
  tag.sprite(kBackwardsMark.sprite, rectAround({-0.22F, 0}, 0.38F), selfColour(id));
  tag.number(std::min(ceilInt(inSeconds(summons.in)), 99), {0.19F, 0}, 0.34F, kPaper);
}

void drawBackwardSelves(const Tableau& tableau) {
  const bool turned = tableau.on(tableau.level.all<Hourglass>().front());
  forEachSelfShown(tableau, [&](SelfId id, const Self& self) {
    if (self.playback.manner == Manner::backwards) {
      const Pen pen = tableau.pen.at(feetOf(tableau.scene, id) - Vec2{0, 0.55F});
      // Ripples that close in on it, as on film run backwards.
      const float closing = tableau.scene.options.reducedMotion ? 0.5F : cycleOf(tableau.clock);
      pen.ring({}, 1.05F - 0.45F * closing, 0.05F,
               faded(kBackwardsMark.colour, 0.7F * swing(closing / 2)));
      for (const Summons& summons : summonsAhead(tableau.world, id)) {
        drawSummons(tableau, id, summons);
      }
    }
    if (self.playback.manner == Manner::backwards || (turned && id == tableau.world.liveId())) {
      drawMarkOnSelf(tableau, id, kBackwardsMark);
    }
  });
}

}  // namespace

Look lookOf(const Hourglass& /*hourglass*/) {
  return {.blocksWires = true,
          .iconFrame = [](const Rect& area) { return area.moved({0, -0.2F}).inset(-0.3F); },
          .drawOverSelves = drawBackwardSelves};
}

void drawThing(const Tableau& tableau, ThingId id, const Hourglass& /*hourglass*/) {
  const Pen pen = tableau.pen.at(tableau.area(id).at(0.5F, 1) - Vec2{0, 0.78F});
  const float turned = tableau.power(id, 0.35F);
  const float angle = std::numbers::pi_v<float> * turned;
  const Colour sand = mix(rgb(0xf2cf8a), kBackwardsMark.colour, turned);
  pen.glow({}, 1.5F, faded(sand, 0.15F + 0.35F * turned));
  pen.line({0, 0}, {0, 0.74F}, 0.1F, kDarkSteel);
  pen.roundRect({-0.36F, 0.66F, 0.72F, 0.12F}, 0.05F, kSteel);
  // The heap stays in its bulb, so that once it is turned the sand falls upwards.
  const auto turn = [angle](Vec2 place) { return rotated(place, angle); };
  pen.polygon({turn({-0.25F, 0.45F}), turn({-0.2F, 0.3F}), turn({0, 0.17F}), turn({0.2F, 0.3F}),
               turn({0.25F, 0.45F})},
              sand);
  pen.polygon({turn({-0.13F, -0.17F}), turn({0.13F, -0.17F}), turn({0, 0})}, sand);
  const float fallen = tableau.scene.options.reducedMotion ? 0 : cycleOf(tableau.seconds * 3);
  pen.dashes(turn({0, 0.07F * fallen}), turn({0, 0.22F}), 0.035F, 0, 0.07F, sand);
  pen.sprite("things/hourglass", rectAround({}, 0.9F, 1.2F), kWhite, {.angle = angle});
}

}  // namespace yesterself
