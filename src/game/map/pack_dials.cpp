#include "game/map/pack_dials.hpp"

#include <algorithm>
#include <string>

#include "game/menus/menu_parts.hpp"
#include "platform/text.hpp"
#include "view/palette.hpp"

namespace yesterself {
namespace {

constexpr std::size_t kDialsInView = 9;
constexpr float kDialStride = 62;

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
  const std::size_t count = std::min(kDialsInView, worldMap.size());
  const std::size_t end = std::clamp(current + 2, count, worldMap.size());
  const float width = ui.px(kDialStride) * static_cast<float>(count);
  return {end - count,
          end,
          {ui.canvas.bounds().w - ui.px(30) - width, ui.px(24), width, ui.px(kDialStride)}};
}

void drawDial(Context& context, const WorldMap& worldMap, std::size_t index, const Rect& box,
              bool chosen) {
  Canvas& canvas = context.canvas;
  const MapPack& pack = worldMap[index];
  const Vec2 centre = box.centre();
  const float radius = box.w * (chosen ? 0.46F : 0.38F);
  const bool open = winsToOpen(worldMap, index, context.saves.progress()) == 0;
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
  if (pack.campaign() && open) {
    drawText(canvas, std::to_string(index + 1), centre, {radius * 0.8F, ink, Align::centre});
  } else {
    canvas.sprite(open ? "ui/menu-editor" : "ui/menu-lock", rectAround(centre, radius * 0.8F), ink);
  }
}

}  // namespace

void drawPackDials(Context& context, const WorldMap& worldMap, std::size_t current) {
  Ui& ui = context.ui;
  const DialRow row = dialRow(ui, worldMap, current);
  const MapPack& pack = worldMap[current];
  const Phrasebook& text = context.text;
  ui.canvas.gradient({0, 0, ui.canvas.bounds().w, ui.px(130)}, faded(kUiNight, 0.7F),
                     faded(kUiNight, 0));
  Rect words{ui.px(40), ui.px(16), row.area.x - ui.px(56), ui.em(80)};
  std::string tally = text(pack.campaign() ? "map.world" : "map.pack",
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
             {ui.em(16), themeNamed(pack.theme).edge});
  drawTextIn(ui.canvas, pack.name, words, {ui.em(42), kUiText});
  drawParagraph(ui.canvas, pack.description,
                {words.x, words.bottom(), ui.canvas.bounds().w - ui.em(240), ui.em(46)},
                {ui.em(16), kUiText});
  if (worldMap.size() == 1) {
    return;
  }
  const Vec2 first = row.dial(row.first).centre();
  ui.canvas.line(first, row.dial(row.end - 1).centre(), ui.px(3), kUiLine);
  for (std::size_t index = row.first; index < row.end; ++index) {
    drawDial(context, worldMap, index, row.dial(index), index == current);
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
