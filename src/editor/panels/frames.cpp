#include <utility>

#include "editor/panels/panels.hpp"
#include "platform/canvas.hpp"
#include "platform/text.hpp"
#include "view/icons.hpp"

// What the panels have in common.

namespace yesterself {
namespace {

void drawInspectorHead(const PanelSubject& subject) {
  Ui& ui = subject.context.ui;
  const Phrasebook& text = subject.context.text;
  const Workbench& bench = subject.bench;
  Rect line = subject.layout.inspectorHead.inset(ui.px(16), ui.px(10));
  std::string title = bench.selection().empty()
                          ? text("editor.level")
                          : text("editor.several", {{"count", std::ssize(bench.selection())}});
  if (const auto id = bench.selected()) {
    const Kind& kind = bench.level().things[indexOf(*id)].kind;
    drawThingIcon(ui.canvas, kind, {line.x, line.y, line.h, line.h});
    line = rectBetween({line.x + line.h * 1.3F, line.y}, line.at(1, 1));
    if (const Signal* signal = signalOf(subject.review.level.thing(*id).kind)) {
      drawSignalSymbol(ui.canvas, signal->id, rectAround(line.at(0.93F, 0.5F), ui.px(20)));
    }
    title = nameOf(kind, text);
  }
  drawTextIn(ui.canvas, title, line, {ui.em(19), kUiText});
}

}  // namespace

void drawPanelFrames(const PanelSubject& subject) {
  Ui& ui = subject.context.ui;
  const EditorLayout& layout = subject.layout;
  ui.canvas.fill(layout.palette, kUiPanel);
  ui.canvas.fill(layout.side, kUiPanel);
  for (const Rect& bar : {layout.toolbar, layout.title, layout.status}) {
    ui.canvas.fill(bar, kUiNight);
  }
  for (const Rect& below : {layout.toolbar.moved({0, layout.toolbar.h - 1}), layout.problemsHead}) {
    ui.canvas.fill({below.x, below.y, below.w, 1}, faded(kUiLine, 0.6F));
  }
  drawInspectorHead(subject);
  const Problems& problems = subject.review.problems;
  const Rect head = layout.problemsHead.inset(ui.px(16), 0);
  drawTextIn(ui.canvas, subject.context.text("editor.checks"), head, {ui.em(13), kUiMuted});
  drawTextIn(ui.canvas,
             subject.context.text(problems.empty()       ? "editor.problems.none"
                                  : problems.size() == 1 ? "editor.problems.one"
                                                         : "editor.problems.many",
                                  {{"count", std::ssize(problems)}}),
             head, {ui.em(13), problems.empty() ? kUiGood : kUiWarning, Align::right});
}

Hotspot commandHotspot(const PanelSubject& subject, EditorCommand command, Zone zone, Rect area) {
  return {.zone = zone,
          .area = area,
          .name = subject.context.text(textKeyOf(command)),
          .help = subject.context.text(textKeyOf(command) + ".help"),
          .shortcut = shortcutOf(command, subject.context.controls.device),
          .activate = [&subject, command] { subject.perform(command); }};
}

std::function<void(const Rect&, bool)> iconCellDrawer(Ui& ui, IconCell cell) {
  return [&ui, cell = std::move(cell)](const Rect& area, bool lit) {
    const float radius = ui.px(8);
    Colour ink = cell.chosen ? kUiAccent : cell.enabled ? kUiText : kUiFaint;
    if (cell.prominent) {
      ui.canvas.roundRect(area, radius, lit ? mix(kUiAccent, kWhite, 0.3F) : kUiAccent);
      ink = kUiNight;
    } else if (cell.chosen || (lit && cell.enabled)) {
      ui.canvas.roundRect(area, radius, kUiRaised);
    }
    if (cell.chosen) {
      ui.canvas.outline(area, radius, ui.px(1.5F), kUiAccent);
    }
    cell.icon(rectAround(area.at(0.5F, 0.37F), area.h * 0.56F), ink);
    drawTextIn(ui.canvas, cell.label, rectBetween(area.at(0.03F, 0.66F), area.at(0.97F, 0.96F)),
               {ui.em(12), ink == kUiText && !lit ? kUiMuted : ink, Align::centre});
  };
}

}  // namespace yesterself
