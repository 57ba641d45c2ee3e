#include "game/map/doorsteps.hpp"

#include <algorithm>
#include <string>

#include "game/town/street.hpp"
#include "game/town/stroller.hpp"
#include "platform/text.hpp"
#include "ui/ui.hpp"
#include "view/palette.hpp"

namespace yesterself {
namespace {

void drawPlateMedals(const Pen& pen, const Doorstep& door, Rect area) {
  for (const Medal medal : kMedals) {
    const Rect box = rectAround(cutLeft(area, 21).centre(), 19);
    if (offers(door.goals, medal)) {
      drawMedal(pen.canvas(), medal, pen.toPixels(box),
                door.best && earns(*door.best, door.goals, medal));
    }
  }
}

void drawDoorPlate(const Pen& pen, const Doorstep& door, bool chosen) {
  const MapLevel& entry = *door.entry;
  const bool priced = !door.open && entry.medalsToOpen > 0;
  Rect plate = rectAround({0, 28}, door.open ? 126 : 84, 30);
  pen.roundRect(plate, 15, faded(kUiNight, door.open ? 0.88F : 0.6F));
  if (chosen) {
    pen.outline(plate.inset(-2), 17, 2.5F, kUiAccent);
  }
  plate = plate.inset(7, 0);
  const Rect marks = cutRight(plate, door.open ? 63 : 24);
  drawTextIn(pen.canvas(), priced ? std::to_string(entry.medalsToOpen) : entry.label,
             pen.toPixels(plate),
             {18 * pen.tileSize(),
              chosen      ? kUiAccent
              : door.open ? kUiText
                          : kUiMuted,
              Align::centre});
  if (priced) {
    drawMedal(pen.canvas(), Medal::par, pen.toPixels(rectAround(marks.centre(), 19)), true);
  } else if (!door.open) {
    pen.sprite("ui/menu-lock", rectAround(marks.centre(), 17), kUiMuted);
  } else if (entry.level.value) {
    drawPlateMedals(pen, door, marks);
  } else {
    drawTextIn(pen.canvas(), "!", pen.toPixels(marks),
               {22 * pen.tileSize(), kUiWarning, Align::centre});
  }
}

}  // namespace

Rect doorstepArea(const Doorstep& door) {
  return {door.x - kPlotWidth / 2, kHouseArea.y, kPlotWidth, 56 - kHouseArea.y};
}

void drawDoorstep(const Pen& street, const Doorstep& door, bool chosen, float seconds) {
  drawDoorPlate(street.at({door.x, 0}), door, chosen);
  if (door.open && !door.best && door.entry->level.value) {
    drawWaitingCore(street, door.x, seconds);
  }
  if (door.loopsLeft > 0) {
    const Stroller waiting(door.x - 44);
    RobotPose pose = waiting.pose();
    pose.seconds = seconds;
    waiting.draw(street, pose, SelfId{}, SelfKind::past);
  }
}

}  // namespace yesterself
