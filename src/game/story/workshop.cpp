#include "game/story/workshop.hpp"

#include <algorithm>

#include "game/town/street.hpp"
#include "game/town/town_light.hpp"
#include "ui/ui.hpp"
#include "view/easing.hpp"
#include "view/pod.hpp"

namespace yesterself {
namespace {

Pen storyPen(Canvas& canvas) {
  const Rect window = canvas.bounds();
  return {canvas, snapped(window.centre()),
          std::min({std::max(window.w / 1600, window.h / 900), window.w / 900, window.h / 740})};
}

/// It tips as it leaves the bench, and is righted as it is caught.
void drawCup(const Pen& room, float fallen) {
  const float before = clamp01(fallen / kCupStopped);
  const float after = clamp01((fallen - kCupStopped) / (1 - kCupStopped));
  const Vec2 at = mix(mix(Vec2{200, 30}, Vec2{186, 112}, before), Vec2{186, 146}, after);
  const float tipped = before * (1 - after);
  room.sprite("story/tea", {at.x - 48, at.y - 2, 42, 70 * std::max(before, 0.1F)},
              faded(kWhite, tipped * tipped), {});
  room.sprite("story/cup", rectAround(at, 56, 36), kWhite, {.angle = -0.84F * tipped});
}

}  // namespace

Pen drawStoryPicture(Canvas& canvas, std::string_view name) {
  const Pen pen = storyPen(canvas);
  canvas.fill(canvas.bounds(), kUiNight);
  drawInLight(pen, name, rectAround({}, 1600, 900), kWhite);
  return pen;
}

Pen workshopFloor(Canvas& canvas) {
  constexpr float kCloseness = 3.3F;
  return storyPen(canvas).at({0, 200}).enlarged(kCloseness);
}

void drawWorkshop(Canvas& canvas, const Workshop& workshop, const Stroller& robot,
                  const RobotPose& pose) {
  const Pen room =
      drawStoryPicture(canvas, workshop.daylight < 1 ? "story/workshop" : "story/morning");
  if (workshop.daylight < 1) {
    drawInLight(room, "story/morning", rectAround({}, 1600, 900), faded(kWhite, workshop.daylight));
  }
  room.sprite(workshop.eyesOpen ? "story/eye-open" : "story/eye-shut", rectAround({284, -100}, 20));
  const Pen floor = workshopFloor(canvas);
  const float night = 1 - workshop.daylight;
  floor.glow({-112, -36}, 100, faded(kTimeGlow, 0.25F * night));
  drawPodShape(floor.at({-112, 0}).enlarged(kRobotInTown), night > 0 ? workshop.seconds : 0,
               0.6F * night);
  room.sprite("story/cupboard", {-457, -50, 174, 244}, faded(kWhite, workshop.daylight));
  robot.draw(floor, pose);
  drawCup(room, workshop.cup);
}

void reachForCup(RobotPose& pose, float share) {
  pose.frontHand = mix(pose.frontHand, Vec2{0.5F, -0.24F}, share);
  pose.gaze = Vec2{0.7F, -0.7F} * share;
}

}  // namespace yesterself
