#include "game/story/sights.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>

#include "game/story/dial_sights.hpp"
#include "game/story/workshop.hpp"
#include "game/town/street.hpp"
#include "game/town/stroller.hpp"
#include "game/town/town_light.hpp"
#include "platform/text.hpp"
#include "view/easing.hpp"
#include "view/pod.hpp"

namespace yesterself {
namespace {

constexpr float kStopsAt = 3;
constexpr float kCoreFlight = 1.5F;
constexpr float kCoreStagger = 0.3F;
constexpr int kMostCompany = 4;

/// With its time run on by `seconds`.
Town townAfter(Town town, float seconds) {
  town.advance(seconds);
  return town;
}

/// `seconds` after its Clock showed `second`.
Town townAsItWas(Town town, float seconds, float second = -1 - kStopsAt) {
  town.setAwake(1);
  for (ClockPiece& piece : town.pieces) {
    piece.placed = 1;
  }
  town.dawn = 0.12F;
  town.advance(seconds);
  town.clockSecond = second + seconds;
  return town;
}

/// Of the houses around the scene's level, drifting a little.
Framing districtFraming(const ShotMoment& moment, const Rect& stage) {
  const District& district = moment.town.districts[moment.place.pack];
  const float middle = district.houses > kPlotsInDistrict ? moment.town.xOf(moment.place)
                                                          : moment.town.middleOf(moment.place.pack);
  return wideFraming(moment.town, stage, middle - 30 + 60 * easeOut(moment.age / 14));
}

/// The houses to or from which cores fly: the scene's level, and the eight around it.
template <class Visit>
void forHousesNear(const ShotMoment& moment, Visit visit) {
  const std::size_t houses = moment.town.districts[moment.place.pack].houses;
  const std::size_t first = moment.place.level - moment.place.level % kPlotsInDistrict;
  for (std::size_t level = first; level < std::min(houses, first + kPlotsInDistrict); ++level) {
    const float turn = static_cast<float>(level * 3 % kPlotsInDistrict);
    visit(MapPlace{moment.place.pack, level},
          (moment.age - 0.4F - kCoreStagger * turn) / kCoreFlight);
  }
}

void drawStopping(Canvas& canvas, const ShotMoment& moment, const Rect& stage) {
  const float since = moment.age - kStopsAt;
  Town town = townAsItWas(moment.town, std::min(moment.age, kStopsAt));
  for (ClockPiece& piece : town.pieces) {
    piece.placed = 1 - clamp01(since / 1.2F);
  }
  const Framing framing = clockFraming(stage, town.middleOf(moment.place.pack));
  drawTown(canvas, town, framing);
  const Pen pen = framing.hillPen(canvas);
  drawBurst(pen, kDialPlace, 260, since, kTimeGlow);
  for (int core = 0; core < 12; ++core) {
    const Vec2 away =
        clockwise(static_cast<float>(core) / 12 + 0.04F) * (520 + 200 * scatter(core));
    drawFlyingCore(canvas, pen.toPixels(kDialPlace), pen.toPixels(kDialPlace + away),
                   24 * pen.tileSize(), since / 2.6F);
  }
}

void drawDarkening(Canvas& canvas, const ShotMoment& moment, const Rect& stage) {
  Town town = townAsItWas(moment.town, kStopsAt);
  for (ClockPiece& piece : town.pieces) {
    piece.placed = 0;
  }
  town.setAwake(1 - clamp01((moment.age - 1.5F) / 2.5F));
  town.dawn *= town.plots.front().awake;
  forHousesNear(moment, [&](MapPlace house, float flown) {
    town.plotOf(house).awake = 1 - clamp01((flown - 1) * 4);
  });
  const Framing framing = districtFraming(moment, stage);
  drawTown(canvas, town, framing);
  const Pen street = framing.streetPen(canvas);
  forHousesNear(moment, [&](MapPlace house, float flown) {
    const Vec2 door = kCoreOverDoor + Vec2{town.xOf(house), 0};
    drawFlyingCore(canvas, framing.hillPen(canvas).toPixels(kDialPlace), street.toPixels(door),
                   34 * framing.scale, flown);
    drawBurst(street, door, 70, (flown - 1) * kCoreFlight, kFrost);
  });
}

void drawGathering(Canvas& canvas, const ShotMoment& moment, const Rect& stage) {
  Town town = townAfter(moment.town, moment.age);
  const Framing framing = districtFraming(moment, stage);
  drawTown(canvas, town, framing);
  const Pen street = framing.streetPen(canvas);
  const Pen hill = framing.hillPen(canvas);
  forHousesNear(moment, [&](MapPlace house, float flown) {
    if (town.plotOf(house).awake > 0) {
      drawFlyingCore(canvas, street.toPixels(kCoreOverDoor + Vec2{town.xOf(house), 0}),
                     hill.toPixels(kDialPlace), 34 * framing.scale, flown);
      drawBurst(hill, kDialPlace, 90, (flown - 1) * kCoreFlight, kGold);
    }
  });
  const Stroller robot(town.xOf(moment.place), -1);
  RobotPose pose = robot.pose();
  pose.seconds += moment.age;
  pose.gaze = {0.6F, -0.8F};
  robot.draw(street, pose);
}

void drawMending(Canvas& canvas, const ShotMoment& moment, const Rect& stage) {
  const float since = moment.age - 1.2F;
  Town town = townAfter(moment.town, moment.age);
  ClockPiece& piece = town.pieceOf(moment.place.pack);
  piece.placed = clamp01(since / 0.8F);
  const Framing framing = clockFraming(stage, town.middleOf(moment.place.pack));
  drawTown(canvas, town, framing);
  const Pen pen = framing.hillPen(canvas);
  for (const MovingPart& part : piece.art->piece) {
    const Vec2 middle = part.area.centre();
    pen.glow(middle, 70, faded(kGold, 0.3F * piece.placed));
    drawFlyingCore(canvas, pen.toPixels(middle + Vec2{-260, 220}), pen.toPixels(middle),
                   22 * pen.tileSize(), moment.age / 1.2F);
    drawBurst(pen, middle, 80, since, kGold);
  }
}

/// One who set out from `from` at the start of the shot.
Stroller strollerAfter(float from, float to, float seconds) {
  constexpr float kStep = 1.0F / 60;
  Stroller robot(from);
  for (int step = 0; step < floorInt(std::min(seconds, 4.0F) / kStep); ++step) {
    robot.walk(robot.x() < to - 6 ? 0.62F : 0, kStep);
  }
  return robot;
}

void drawArriving(Canvas& canvas, const ShotMoment& moment, const Rect& stage) {
  const Town town = townAfter(moment.town, moment.age);
  const float door = town.xOf(moment.place);
  const Framing framing = closeFraming(town, stage, door - 110 * (1 - easeOut(moment.age / 3)));
  drawTown(canvas, town, framing);
  const Pen street = framing.streetPen(canvas);
  drawWaitingCore(street, door, moment.age);
  const Stroller robot = strollerAfter(door - 300, door - 30, moment.age);
  RobotPose pose = robot.pose();
  pose.seconds = moment.age;
  pose.gaze = robot.resting() ? Vec2{0.5F, -0.85F} : Vec2{};
  robot.draw(street, pose);
}

void drawWaking(Canvas& canvas, const ShotMoment& moment, const Rect& stage) {
  const float since = moment.age - 1;
  Town town = moment.town;
  town.plotOf(moment.place).awake = 0;
  town.advance(moment.age);
  town.plotOf(moment.place).awake = clamp01(since / 0.5F);
  town.plotOf(moment.place).seconds = std::max(0.0F, since);
  const float door = town.xOf(moment.place);
  const Framing framing = closeFraming(town, stage, door);
  drawTown(canvas, town, framing);
  const Pen street = framing.streetPen(canvas);
  const int company = std::min(moment.company, kMostCompany);
  for (int self = 0; self <= company; ++self) {
    const auto behind = static_cast<float>(company - self);
    Stroller robot(door - 8 - 38 * behind);
    robot.jump();
    robot.walk(0, std::clamp(since - 0.1F - 0.12F * behind, 0.0F, 1.0F));
    RobotPose pose = robot.pose();
    pose.seconds = moment.age + behind;
    pose.expression = since > 0 ? Expression::glad : Expression::calm;
    robot.draw(street, pose, static_cast<SelfId>(self),
               self == company ? SelfKind::live : SelfKind::past);
  }
  const Vec2 core{door, -66 - 44 * easeInOut(moment.age)};
  street.glow(core, 70, faded(kGold, 0.55F * fadeOver(std::max(since, 0.0F), 1)));
  drawCoreShape(street.at(core).faint(1 - clamp01(since * 4)).enlarged(38), moment.age);
  drawBurst(street, core, 150, since, kGold);
}

void drawVisit(Canvas& canvas, const ShotMoment& moment) {
  const Stroller robot = strollerAfter(-260, -34, moment.age - 0.3F);
  RobotPose pose = robot.pose();
  pose.seconds = moment.age;
  pose.gaze = robot.resting() ? Vec2{0.7F, -0.7F} : Vec2{};
  drawWorkshop(canvas, {.seconds = moment.age}, robot, pose);
}

void drawRemembering(Canvas& canvas, const ShotMoment& moment) {
  const float undone = easeInOut((moment.age - 1) / 3);
  const Stroller robot(-34);
  RobotPose pose = robot.pose();
  pose.seconds = moment.age;
  pose.expression = undone < 1 ? Expression::startled : Expression::glad;
  drawWorkshop(canvas,
               {.cup = kCupStopped * (1 - undone), .eyesOpen = undone >= 1, .seconds = -moment.age},
               robot, pose);
  canvas.fill(canvas.bounds(), faded(kTimeGlow, 0.12F));
}

void drawMorning(Canvas& canvas, const ShotMoment& moment) {
  const Stroller robot(kUnderTheCup);
  RobotPose pose = robot.pose();
  pose.seconds = moment.age;
  pose.expression = Expression::glad;
  reachForCup(pose, 1);
  drawWorkshop(canvas, {.cup = 1, .eyesOpen = true, .daylight = 1}, robot, pose);
}

void drawNote(Canvas& canvas, const ShotMoment& moment) {
  constexpr Colour kNoteInk = rgb(0x35305e);
  const Pen desk = drawStoryPicture(canvas, "story/note");
  drawParagraph(canvas, moment.shot.text, desk.toPixels(Rect{-310, -210, 620, 250}),
                {42 * desk.tileSize(), faded(kNoteInk, clamp01(moment.age - 0.3F)), Align::centre});
  const Rect corner{80, -20, 250, 230};
  const float lifted = moment.shot.sight == StorySight::signature ? clamp01(moment.age - 1.5F) : 0;
  desk.sprite("story/signature", corner, faded(kWhite, lifted));
  desk.sprite("story/fold", corner, faded(kWhite, 1 - lifted));
  drawBurst(desk, corner.centre(), 170, lifted > 0 ? moment.age - 2 : -1, kGold);
}

}  // namespace

void drawFlyingCore(Canvas& canvas, Vec2 from, Vec2 to, float size, float share) {
  if (share <= 0 || share >= 1) {
    return;
  }
  const auto along = [&](float part) {
    const float eased = easeInOut(part);
    return mix(from, to, eased) - Vec2{0, 0.7F * lengthOf(to - from) * eased * (1 - eased)};
  };
  for (int spark = 1; spark <= 14; ++spark) {
    const float left = 1 - static_cast<float>(spark) / 15;
    canvas.disc(along(share - 0.014F * static_cast<float>(spark)), size * 0.13F * left,
                faded(kLamplight, 0.8F * left));
  }
  canvas.glow(along(share), size * 1.5F, faded(kGold, 0.6F));
  drawCoreShape({canvas, along(share), size}, 3 * share);
}

void drawBurst(const Pen& pen, Vec2 centre, float radius, float age, Colour colour) {
  const float left = fadeOver(age, 1.2F);
  if (left <= 0) {
    return;
  }
  const float reach = radius * easeOut(age / 1.2F);
  pen.ring(centre, reach, 0.5F + 3 * left, faded(colour, 0.8F * left));
  for (int spark = 0; spark < 14; ++spark) {
    const Vec2 way = clockwise(static_cast<float>(spark) / 14 + 0.05F * scatter(spark));
    const float out = reach * (0.55F + 0.6F * scatter(spark, 1));
    pen.line(centre + way * out, centre + way * (out + 9 * left), 2.4F * left, faded(colour, left));
  }
}

float secondsOf(StorySight sight) {
  using enum StorySight;
  switch (sight) {
    case note:
      return 2;
    case running:
    case workshop:
    case arriving:
    case waking:
    case holding:
    case morning:
      return 3;
    case signature:
    case mending:
    case relieving:
      return 4;
    case refusing:
    case remembering:
      return 5;
    case darkening:
    case gathering:
      return 5.4F;
    case stopping:
      return 5.6F;
  }
  return 0;
}

bool writesItsText(StorySight sight) {
  return sight == StorySight::note || sight == StorySight::signature;
}

void drawSight(Ui& ui, const ShotMoment& moment, const Rect& stage) {
  Canvas& canvas = ui.canvas;
  switch (moment.shot.sight) {
    case StorySight::running:
      drawTown(canvas, townAsItWas(moment.town, moment.age, -20), districtFraming(moment, stage));
      break;
    case StorySight::stopping:
      drawStopping(canvas, moment, stage);
      break;
    case StorySight::darkening:
      drawDarkening(canvas, moment, stage);
      break;
    case StorySight::workshop:
      drawVisit(canvas, moment);
      break;
    case StorySight::remembering:
      drawRemembering(canvas, moment);
      break;
    case StorySight::morning:
      drawMorning(canvas, moment);
      break;
    case StorySight::refusing:
      drawRefusing(canvas, moment, stage);
      break;
    case StorySight::holding:
    case StorySight::relieving:
      drawHolding(canvas, moment, stage);
      break;
    case StorySight::note:
    case StorySight::signature:
      drawNote(canvas, moment);
      break;
    case StorySight::arriving:
      drawArriving(canvas, moment, stage);
      break;
    case StorySight::waking:
      drawWaking(canvas, moment, stage);
      break;
    case StorySight::gathering:
      drawGathering(canvas, moment, stage);
      break;
    case StorySight::mending:
      drawMending(canvas, moment, stage);
      break;
  }
}

}  // namespace yesterself
