#include <algorithm>
#include <string>
#include <utility>

#include "editor/panels/icon_cell.hpp"
#include "editor/panels/panels.hpp"
#include "platform/text.hpp"
#include "view/icons.hpp"
#include "view/palette.hpp"
#include "view/theme.hpp"

namespace yesterself {
namespace {

constexpr int kPaletteColumns = 3;

Hotspot brushHotspot(const PanelSubject& subject, const Brush& brush, const Rect& area) {
  Ui& ui = subject.context.ui;
  Workbench& bench = subject.bench;
  const Phrasebook& text = subject.context.text;
  const Kind* kind = std::get_if<Kind>(&brush);
  const Theme& theme = themeOf(bench.level());
  IconCell cell{nameOf(brush, text), [&ui, &theme, brush](const Rect& box, Colour) {
                  if (const Terrain* terrain = std::get_if<Terrain>(&brush)) {
                    drawTerrainIcon(ui.canvas, *terrain, theme, box);
                  } else {
                    drawThingIcon(ui.canvas, std::get<Kind>(brush), box);
                  }
                }};
  cell.chosen = bench.usesBrush() && wordFor(bench.brush()) == wordFor(brush);
  return {.zone = Zone::palette,
          .area = area,
          .name = nameOf(brush, text),
          .help = kind != nullptr ? text.authored(infoOf(*kind).help)
                                  : text("editor.brush." + std::string(wordFor(brush)) + ".help"),
          .draw = iconCellDrawer(ui, std::move(cell)),
          .activate = [&bench, brush] { bench.choose(brush); },
          .returnsToMap = true};
}

}  // namespace

void addPalette(Hotspots& hotspots, const PanelSubject& subject) {
  Ui& ui = subject.context.ui;
  const Rect panel = subject.layout.palette.inset(ui.px(6), ui.px(4));
  const auto rowsFor = [](std::size_t count) {
    return (count + kPaletteColumns - 1) / kPaletteColumns;
  };
  const auto rows = static_cast<float>(rowsFor(kTerrains.size()) + rowsFor(kKindCount));
  const float headingHeight = ui.px(24);
  const Vec2 cell{panel.w / kPaletteColumns,
                  std::min(ui.px(55), (panel.h - 2 * headingHeight) / rows)};
  float y = panel.y;
  const auto addGroup = [&](const std::string& heading, const std::vector<Brush>& brushes) {
    hotspots.push_back({.zone = Zone::palette,
                        .area = {panel.x + ui.px(8), y, panel.w - ui.px(16), headingHeight},
                        .draw = [&ui, heading](const Rect& area, bool) {
                          drawTextIn(ui.canvas, heading, area, {ui.em(13), kUiMuted});
                        }});
    y = hotspots.back().area.bottom();
    for (int index = 0; index < std::ssize(brushes); ++index) {
      const Vec2 place = vec2(index % kPaletteColumns, index / kPaletteColumns);
      const Rect area{panel.x + place.x * cell.x, y + place.y * cell.y, cell.x, cell.y};
      hotspots.push_back(brushHotspot(subject, brushes[index], area.inset(ui.px(1))));
    }
    y = hotspots.back().area.bottom();
  };

  std::vector<Brush> terrain(kTerrains.size());
  std::ranges::transform(kTerrains, terrain.begin(), &TerrainInfo::terrain);
  addGroup(subject.context.text("editor.tiles"), terrain);
  addGroup(subject.context.text("editor.things"), {allKinds().begin(), allKinds().end()});
}

}  // namespace yesterself
