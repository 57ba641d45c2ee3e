#include "game/map/level_card.hpp"

#include <algorithm>
#include <string>

#include "files/disk/disk.hpp"
#include "files/sentences.hpp"
#include "game/menus/menu_parts.hpp"
#include "platform/text.hpp"
#include "timeline/explanation.hpp"
#include "ui/widgets.hpp"
#include "view/icons.hpp"
#include "view/palette.hpp"

namespace yesterself {
namespace {

void drawCardWords(Ui& ui, Rect area, std::string_view heading, std::string_view body,
                   Colour colour = kUiMuted) {
  drawTextIn(ui.canvas, heading, cutTop(area, ui.em(32)), {ui.em(22), kUiText});
  drawParagraph(ui.canvas, body, area, {ui.em(16), colour});
}

std::string goalText(const Phrasebook& text, const Doorstep& door, Medal medal) {
  if (medal == Medal::core) {
    return door.best ? text("map.best", {{"score", scoreText(text, *door.best)}})
                     : text("map.goal_core");
  }
  return medal == Medal::par ? text("map.goal_par", {{"loops", loopsText(text, *door.goals.par)}})
                             : text("map.goal_swift", {{"time", clockText(*door.goals.time)}});
}

void drawGoals(Context& context, const Doorstep& door, Rect area) {
  Ui& ui = context.ui;
  const float height = area.h / kMedals.size();
  for (const Medal medal : kMedals) {
    if (!offers(door.goals, medal)) {
      continue;
    }
    const bool earned = door.best && earns(*door.best, door.goals, medal);
    Rect row = cutTop(area, height);
    drawMedal(ui.canvas, medal, rectAround(cutLeft(row, ui.px(52)).centre(), ui.px(26)), earned);
    drawTextIn(ui.canvas, goalText(context.text, door, medal), row,
               {ui.em(15), earned ? kUiText : kUiMuted});
  }
}

}  // namespace

std::string lineOf(const Phrasebook& text, const Doorstep& door) {
  const MapLevel& entry = *door.entry;
  if (const std::string& line = door.best ? entry.afterword : entry.teaser; !line.empty()) {
    return text.authored(line);
  }
  if (const std::string& author = entry.level.value->author; !author.empty()) {
    return text("map.author", {{"author", author}});
  }
  return text(door.best ? "map.awake" : "map.asleep");
}

void drawLevelCard(Context& context, const Doorstep& door, std::string_view lockedText,
                   const Rect& area) {
  Ui& ui = context.ui;
  const MapLevel& entry = *door.entry;
  drawPanel(ui, area, 0.86F);
  Rect inside = area.inset(ui.px(12));
  const Rect picture = cutLeft(inside, ui.px(176));
  cutLeft(inside, ui.px(22));
  ui.canvas.roundRect(picture, ui.px(8), kUiNight);
  if (!door.open) {
    ui.canvas.sprite("ui/menu-lock", rectAround(picture.centre(), ui.px(44)), kUiFaint);
    drawCardWords(ui, inside, headingOf(context.text, entry), lockedText);
  } else if (!entry.level.value) {
    drawText(ui.canvas, "!", picture.centre(), {ui.px(48), kUiWarning, Align::centre});
    Problem first = entry.level.problems.front();
    first.file = pathText(entry.file.filename());
    drawCardWords(ui, inside, headingOf(context.text, entry), describe(first), kUiWarning);
  } else {
    drawThumbnail(ui.canvas, *entry.level.value, picture.inset(ui.px(4)));
    const Rect goals = cutRight(inside, std::min(ui.em(230), inside.w * 0.42F));
    ui.canvas.fill({goals.x - ui.px(4), goals.y, 1, goals.h}, kUiLine);
    drawGoals(context, door, goals);
    cutRight(inside, ui.px(20));
    if (door.loopsLeft > 0) {
      drawTextIn(
          ui.canvas,
          context.text("map.unfinished", {{"loops", loopsText(context.text, door.loopsLeft)}}),
          cutBottom(inside, ui.em(20)), {ui.em(15), selfColour(SelfId{})});
    }
    drawCardWords(ui, inside, headingOf(context.text, entry), lineOf(context.text, door));
  }
}

void drawEmptyCard(Context& context, const MapPack& pack, const Rect& area) {
  const Phrasebook& text = context.text;
  const bool broken = hasErrors(pack.problems);
  drawPanel(context.ui, area);
  drawCardWords(context.ui, area.inset(context.ui.px(28), context.ui.px(16)),
                text(broken ? "common.cannot_open" : "map.empty"),
                broken ? describe(pack.problems)
                       : text("map.empty_text", {{"folder", pathText(pack.folder)}}),
                broken ? kUiWarning : kUiMuted);
}

}  // namespace yesterself
