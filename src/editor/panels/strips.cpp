#include <string>
#include <variant>

#include "editor/panels/panels.hpp"
#include "game/menus/menu_parts.hpp"
#include "platform/text.hpp"
#include "ui/rich_text.hpp"

namespace yesterself {
namespace {

/// What the buttons would do just now, on the device in use.
std::string adviceOnTool(const PanelSubject& subject, Zone focus) {
  const Phrasebook& text = subject.context.text;
  const Workbench& bench = subject.bench;
  if (focus != Zone::map) {
    return text("editor.advice.panel");
  }
  if (bench.gesture() && bench.gesture()->drag == Drag::wire) {
    return text("editor.advice.wire_in_hand");
  }
  const bool placing = bench.tool() == Tool::paint && std::holds_alternative<Kind>(bench.brush());
  const std::string tool(placing ? "place" : kToolNames[indexOf(bench.tool())]);
  const Controls& controls = subject.context.controls;
  if (controls.pointing) {
    return text("editor.advice.mouse." + tool);
  }
  return text("editor.advice.keys." + tool) + "     " +
         text(controls.device == Device::pad ? "editor.advice.pad" : "editor.advice.keyboard");
}

}  // namespace

std::string toolCaption(const Workbench& bench, const Phrasebook& text) {
  const std::string tool = text(textKeyOf(bench.tool()));
  return bench.usesBrush() ? text("editor.tool_and_brush",
                                  {{"tool", tool}, {"brush", nameOf(bench.brush(), text)}})
                           : tool;
}

void drawTitleStrip(const PanelSubject& subject, std::string_view file, bool unsaved) {
  Ui& ui = subject.context.ui;
  const Phrasebook& text = subject.context.text;
  const Workbench& bench = subject.bench;
  const float size = ui.em(14);
  Rect line = subject.layout.title.inset(ui.px(16), 0);
  drawTextIn(ui.canvas, text("editor.cursor", {{"x", bench.cursor().x}, {"y", bench.cursor().y}}),
             cutRight(line, ui.em(110)), {size, kUiMuted, Align::right});
  const std::string state = unsaved ? text("editor.unsaved") : "";
  const float room = line.w - textWidth(ui.canvas, state, size) - ui.px(28);
  cutLeft(line, drawText(ui.canvas, ellipsised(ui.canvas, file, size, room), line.at(0, 0.5F),
                         {size, kUiText}));
  if (unsaved) {
    ui.canvas.disc(cutLeft(line, ui.px(28)).at(0.62F, 0.5F), ui.px(4), kUiAccent);
    drawText(ui.canvas, state, line.at(0, 0.5F), {size, kUiAccent});
  }
}

void drawStatusStrip(const PanelSubject& subject, Zone focus, std::string_view news) {
  Ui& ui = subject.context.ui;
  Rect line = subject.layout.status.inset(ui.px(14), 0);
  drawTextIn(ui.canvas, toolCaption(subject.bench, subject.context.text),
             cutLeft(line, subject.layout.palette.w - line.x), {ui.em(14), kUiAccent});
  if (news.empty()) {
    drawRichTextIn(ui, adviceOnTool(subject, focus), line, {{ui.em(14), kUiMuted}});
  } else {
    drawTextIn(ui.canvas, news, line, {ui.em(14), kUiGood});
  }
}

}  // namespace yesterself
