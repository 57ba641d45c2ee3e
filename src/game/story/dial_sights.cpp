#include "game/story/dial_sights.hpp"

#include "game/town/street.hpp"
#include "view/easing.hpp"
#include "view/robot.hpp"

namespace yesterself {

void drawRefusing(Canvas& canvas, const ShotMoment& moment, const Rect& stage) {
  constexpr float kFlight = 1.8F;
  constexpr float kGivenBack = 3;
  const Framing framing = clockFraming(stage, moment.town.middleOf(moment.place.pack));
  Town town = moment.town;
  town.advance(moment.age);
  drawTown(canvas, town, framing);
  const Pen hill = framing.hillPen(canvas);
  const Vec2 below = hill.toPixels(kDialPlace + Vec2{-240, 260});
  const Vec2 dial = hill.toPixels(kDialPlace);
  const float size = 26 * framing.scale;
  drawFlyingCore(canvas, below, dial, size, moment.age / kFlight);
  drawBurst(hill, kDialPlace, 70, moment.age - kFlight, kGold);
  drawBurst(hill, kDialPlace, 120, moment.age - kGivenBack, kFrost);
  drawFlyingCore(canvas, dial, below, size, (moment.age - kGivenBack) / kFlight);
}

void drawHolding(Canvas& canvas, const ShotMoment& moment, const Rect& stage) {
  constexpr float kHeight = 17;
  constexpr SelfId kHolder{10};  // The one that takes its leave in the eleventh world.
  const Framing framing = dialFraming(stage, moment.town.middleOf(moment.place.pack));
  drawTown(canvas, moment.town, framing);
  const Pen dial = framing.hillPen(canvas).at(kDialPlace);
  const bool helped = moment.shot.sight == StorySight::relieving;
  const float eased = helped ? easeInOut(moment.age / 3) : 0;
  const Vec2 feet{-10.5F + 0.15F * (1 - eased) * swing(moment.age * 5), -19 - eased};
  dial.glow(feet - Vec2{0, kHeight / 2}, 26, faded(kInk, 0.55F));
  if (helped) {
    drawRobot(dial.at({feet.x + 1, 14 - 17 * eased}).faint(clamp01(moment.age)).enlarged(kHeight),
              {.frontHand = {0.4F, -0.9F},
               .backHand = {-0.4F, -0.9F},
               .gaze = {0, -1},
               .seconds = moment.age,
               .burdened = true},
              SelfId{}, SelfKind::live);
  }
  drawRobot(dial.at(feet).enlarged(kHeight),
            {.lean = -0.1F * (1 - eased),
             .frontFoot = {0.14F, 0.05F * (1 - eased) * swing(moment.age)},
             .frontHand = {0.42F, -0.8F},
             .backHand = {0.44F, -0.5F},
             .seconds = moment.age,
             .expression = eased < 1 ? Expression::strained : Expression::calm},
            kHolder, SelfKind::past);
}

}  // namespace yesterself
