#include "game/map/pack_dials.hpp"

#include <algorithm>
#include <string>

#include "game/menus/menu_parts.hpp"
#include "game/standing.hpp"
#include "platform/text.hpp"
#include "view/icons.hpp"
#include "view/palette.hpp"

namespace yesterself {
namespace {

constexpr std::size_t kDialsInView = 13;
constexpr float kTotalHeight = 26;
constexpr float kDialStride = 44;
constexpr float kRoomForName = 600;

/// The dials that are shown, and where.
struct DialRow {
  std::size_t first = 0;
  std::size_t end = 0;
  Rect area;

  Rect dial(std::size_t pack) const {
    return {area.x + area.h * static_cast<float>(pack - first), area.y, area.h, area.h};
  }
};

DialRow dialRow(const Ui& ui, const WorldMap& worldMap, std::size_t current) {
  const float window = ui.canvas.bounds().w;
  const auto room = static_cast<std::size_t>(std::max(window * 0.4F, window - ui.em(kRoomForName)) /
                                             ui.em(kDialStride));
  const std::size_t count =
      std::min(std::clamp<std::size_t>(room, 3, kDialsInView), worldMap.size());
  const std::size_t end = std::clamp(current + 2, count, worldMap.size());
  const float width = ui.em(kDialStride) * static_cast<float>(count);
  return {end - count,
          end,
          {ui.canvas.bounds().w - ui.px(24) - width, ui.px(14), width, ui.em(kDialStride)}};
}

void drawDial(Context& context, const WorldMap& worldMap, std::size_t index, const Rect& box,
              bool chosen) {
  Canvas& canvas = context.canvas;
  const MapPack& pack = worldMap[index];
  const Vec2 centre = box.centre();
  const float radius = box.w * (chosen ? 0.46F : 0.38F);
  const bool open = pack.levels.empty() || isOpen(worldMap, {index, 0}, context.saves.progress());
  const Colour ink = chosen ? kUiNight : open ? kUiText : kUiFaint;
  canvas.disc(centre, radius, context.ui.hovered(box) ? kUiLine : kUiNight);
  canvas.ring(centre, radius * 0.84F, radius * 0.14F, kUiRaised);
  if (const int wins = winsIn(pack, context.saves.progress()); wins > 0) {
    canvas.arc(centre, radius * 0.84F, radius * 0.14F, 0,
               static_cast<float>(wins) / static_cast<float>(pack.levels.size()), kGold);
  }
  if (chosen) {
    canvas.disc(centre, radius * 0.64F, kUiText);
  }
  if (pack.bonus()) {
    canvas.sprite("symbols/star", rectAround(centre, radius * 0.9F), open && !chosen ? kGold : ink);
  } else if (pack.campaign() && open) {
    drawText(canvas, std::to_string(index + 1), centre, {radius * 0.8F, ink, Align::centre});
  } else {
    canvas.sprite(open ? "ui/menu-editor" : "ui/menu-lock", rectAround(centre, radius * 0.8F), ink);
  }
}

void drawDescription(Ui& ui, std::string_view description, Vec2 corner) {
  if (description.empty()) {
    return;
  }
  const TextStyle style{ui.em(16), kUiText};
  const float width =
      std::min(ui.canvas.bounds().w * 0.36F, textWidth(ui.canvas, description, style.size) + 2);
  const auto lines =
      std::min<std::size_t>(3, wrapText(ui.canvas, description, style.size, width).size());
  const Rect box{corner.x, corner.y + ui.px(6), width,
                 lineHeight(style.size) * static_cast<float>(lines) + 1};
  ui.canvas.roundRect(box.inset(-ui.px(10), -ui.px(4)), ui.px(10), faded(kUiNight, 0.7F));
  drawParagraph(ui.canvas, description, box, style);
}

Vec2 totalsCorner(const Ui& ui, const WorldMap& worldMap) {
  return {ui.canvas.bounds().w - ui.px(30),
          ui.px(20) + (worldMap.size() > 1 ? ui.em(kDialStride) : 0)};
}

void drawTotals(Context& context, const MapTotals& totals, Vec2 corner) {
  Ui& ui = context.ui;
  const Phrasebook& text = context.text;
  const auto row = [&](const std::string& words) {
    const float height = ui.em(kTotalHeight);
    const Vec2 mark = corner + Vec2{-height / 2, height / 2};
    const float width = textWidth(ui.canvas, words, ui.em(15)) + height * 1.6F;
    ui.canvas.roundRect({corner.x - width, corner.y + 1, width, height - 2}, height / 2,
                        faded(kUiNight, 0.62F));
    drawText(ui.canvas, words, mark - Vec2{height * 0.7F, 0}, {ui.em(15), kUiText, Align::right});
    corner.y += height;
    return rectAround(mark, height * 0.8F);
  };
  if (totals.levels == 0) {
    return;
  }
  drawMedal(ui.canvas, Medal::core,
            row(text("map.cores", {{"won", totals.won}, {"levels", totals.levels}})), true);
  drawMedal(ui.canvas, Medal::par,
            row(text(totals.nextBonus ? "map.medals_to_bonus" : "map.medals",
                     {{"count", totals.medals}, {"needed", totals.nextBonus.value_or(0)}})),
            true);
  if (totals.unfinished > 0) {
    drawRobotIcon(
        ui.canvas, SelfId{}, SelfKind::past,
        row(text("map.unfinished_total", {{"count", totals.unfinished}})).inset(-ui.em(2)), 1);
  }
}

}  // namespace

Vec2 cornerUnderTotals(const Ui& ui, const WorldMap& worldMap) {
  return totalsCorner(ui, worldMap) + Vec2{0, 3 * ui.em(kTotalHeight) + ui.px(8)};
}

void drawPackDials(Context& context, const WorldMap& worldMap, std::size_t current,
                   const LoopsLeft& loopsLeft) {
  Ui& ui = context.ui;
  const DialRow row = dialRow(ui, worldMap, current);
  const MapPack& pack = worldMap[current];
  const Phrasebook& text = context.text;
  ui.canvas.gradient({0, 0, ui.canvas.bounds().w, ui.px(40) + ui.em(70)}, faded(kUiNight, 0.3F),
                     faded(kUiNight, 0));
  Rect words{ui.px(36), ui.px(16), row.area.x - ui.px(52), ui.em(80)};
  std::string tally = text(pack.bonus()   ? "map.bonus"
                           : pack.world() ? "map.world"
                                          : "map.pack",
                           {{"number", std::to_string(current + 1)},
                            {"won", winsIn(pack, context.saves.progress())},
                            {"levels", std::ssize(pack.levels)}});
  if (!pack.author.empty()) {
    tally += "  ·  " + text("packs.by", {{"author", pack.author}});
  }
  if (!pack.version.empty()) {
    tally += "  ·  " + text("packs.version", {{"version", pack.version}});
  }
  drawTextIn(ui.canvas, pack.levels.empty() ? "" : tally, cutTop(words, ui.em(28)),
             {ui.em(16), kUiAccent});
  // A long name reaches the moon, and needs a shade to be read against it.
  const std::string name = text.authored(pack.name);
  const float nameWidth = std::min(words.w, textWidth(ui.canvas, name, ui.em(42)));
  ui.canvas.roundRect(Rect{words.x, words.y, nameWidth, words.h}.inset(-ui.px(12), 0), ui.px(14),
                      faded(kUiNight, 0.45F));
  drawTextIn(ui.canvas, name, words, {ui.em(42), kUiText});
  drawDescription(ui, text.authored(pack.description), words.at(0, 1));
  drawTotals(context, totalsAt(worldMap, current, context.saves.progress(), loopsLeft),
             totalsCorner(ui, worldMap));
  if (worldMap.size() == 1) {
    return;
  }
  const Vec2 first = row.dial(row.first).centre();
  ui.canvas.line(first, row.dial(row.end - 1).centre(), ui.px(3), kUiLine);
  for (std::size_t index = row.first; index < row.end; ++index) {
    drawDial(context, worldMap, index, row.dial(index), index == current);
    if (const auto left = loopsLeft.lower_bound({index, 0});
        left != loopsLeft.end() && left->first.pack == index) {
      ui.canvas.disc(row.dial(index).at(0.8F, 0.2F), ui.px(6), selfColour(SelfId{}));
    }
  }
}

std::optional<std::size_t> clickedPack(const Ui& ui, const WorldMap& worldMap,
                                       std::size_t current) {
  const DialRow row = dialRow(ui, worldMap, current);
  for (std::size_t index = row.first; index < row.end; ++index) {
    if (ui.clicked(row.dial(index))) {
      return index;
    }
  }
  return std::nullopt;
}

}  // namespace yesterself
