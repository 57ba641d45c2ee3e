#include "game/map/level_card.hpp"

#include <algorithm>
#include <string>

#include "files/disk.hpp"
#include "files/sentences.hpp"
#include "game/menus/menu_parts.hpp"
#include "platform/text.hpp"
#include "timeline/explanation.hpp"
#include "ui/widgets.hpp"
#include "view/icons.hpp"

namespace yesterself {
namespace {

void drawCardWords(Ui& ui, Rect area, std::string_view heading, std::string_view body,
                   Colour colour = kUiMuted) {
  drawTextIn(ui.canvas, heading, cutTop(area, ui.em(38)), {ui.em(25), kUiText});
  cutTop(area, ui.px(4));
  drawParagraph(ui.canvas, body, area, {ui.em(16), colour});
}

std::string goalText(const Phrasebook& text, const Island& island, Medal medal) {
  if (medal == Medal::core) {
    return island.best ? text("map.best", {{"score", scoreText(text, *island.best)}})
                       : text("map.goal_core");
  }
  return medal == Medal::par ? text("map.goal_par", {{"loops", loopsText(text, *island.goals.par)}})
                             : text("map.goal_swift", {{"time", clockText(*island.goals.time)}});
}

void drawGoals(Context& context, const Island& island, Rect area) {
  Ui& ui = context.ui;
  const float height = area.h / kMedals.size();
  for (const Medal medal : kMedals) {
    if (!offers(island.goals, medal)) {
      continue;
    }
    const bool earned = island.best && earns(*island.best, island.goals, medal);
    Rect row = cutTop(area, height);
    drawMedal(ui.canvas, medal, rectAround(cutLeft(row, ui.px(52)).centre(), ui.px(30)), earned);
    drawTextIn(ui.canvas, goalText(context.text, island, medal), row,
               {ui.em(15), earned ? kUiText : kUiMuted});
  }
}

}  // namespace

void drawLevelCard(Context& context, const Island& island, std::string_view lockedText,
                   const Rect& area) {
  Ui& ui = context.ui;
  const MapLevel& entry = *island.entry;
  drawPanel(ui, area);
  Rect inside = area.inset(ui.px(16));
  const Rect picture = cutLeft(inside, ui.px(224));
  cutLeft(inside, ui.px(22));
  ui.canvas.roundRect(picture, ui.px(8), kUiNight);
  if (!island.open) {
    ui.canvas.sprite("ui/menu-lock", rectAround(picture.centre(), ui.px(44)), kUiFaint);
    drawCardWords(ui, inside, headingOf(entry), lockedText);
  } else if (!entry.level.value) {
    drawText(ui.canvas, "!", picture.centre(), {ui.px(48), kUiWarning, Align::centre});
    Problem first = entry.level.problems.front();
    first.file = pathText(entry.file.filename());
    drawCardWords(ui, inside, headingOf(entry), describe(first), kUiWarning);
  } else {
    drawThumbnail(ui.canvas, *entry.level.value, picture.inset(ui.px(4)));
    const Rect goals = cutRight(inside, std::min(ui.em(250), inside.w * 0.42F));
    ui.canvas.fill({goals.x - ui.px(4), goals.y, 1, goals.h}, kUiLine);
    drawGoals(context, island, goals);
    cutRight(inside, ui.px(20));
    const std::string& author = entry.level.value->author;
    drawCardWords(ui, inside, headingOf(entry),
                  entry.story.empty() && !author.empty()
                      ? context.text("map.author", {{"author", author}})
                      : entry.story);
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
