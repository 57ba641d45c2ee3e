#include "editor/panels/panels.hpp"
#include "game/menus/menu_parts.hpp"
#include "platform/canvas.hpp"
#include "platform/text.hpp"
#include "view/icons.hpp"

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
  if (bench.area()) {
    const auto [first, last] = bench.area()->area();
    title =
        text("editor.area", {{"width", last.x - first.x + 1}, {"height", last.y - first.y + 1}});
  } else if (const auto id = bench.selected()) {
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
  const auto count = std::ssize(subject.review.problems) + std::ssize(subject.verdict.problems);
  Rect head = layout.problemsHead.inset(ui.px(16), 0);
  drawTextIn(ui.canvas, subject.context.text("editor.checks"), cutLeft(head, head.w * 0.38F),
             {ui.em(13), kUiMuted});
  drawTextIn(ui.canvas,
             subject.context.text(count == 0 ? "editor.problems.none" : "editor.problems",
                                  {{"count", count}}),
             head, {ui.em(13), count == 0 ? kUiGood : kUiWarning, Align::right});
}

}  // namespace yesterself
