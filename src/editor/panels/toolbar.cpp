#include <algorithm>
#include <string>
#include <utility>

#include "editor/panels/icon_cell.hpp"
#include "editor/panels/panels.hpp"
#include "platform/canvas.hpp"

namespace yesterself {
namespace {

constexpr float kToolbarCells = 18;
constexpr float kToolbarGaps = 4;

IconCell toolbarCell(Ui& ui, std::string label, std::string_view icon) {
  return {std::move(label),
          [&ui, sprite = "editor/" + std::string(icon)](const Rect& box, Colour ink) {
            ui.canvas.sprite(sprite, box.inset(box.w * 0.08F), ink);
          }};
}

}  // namespace

void addToolbar(Hotspots& hotspots, const PanelSubject& subject) {
  Ui& ui = subject.context.ui;
  Workbench& bench = subject.bench;
  const Rect bar = subject.layout.toolbar.inset(ui.px(8), ui.px(5));
  const float width = std::min(ui.px(62), (bar.w - kToolbarGaps * ui.px(14)) / kToolbarCells);
  const float gap = (bar.w - width * kToolbarCells) / kToolbarGaps;
  float x = bar.x;
  const auto nextCell = [&] {
    return Rect{std::exchange(x, x + width), bar.y, width, bar.h}.inset(ui.px(1), 0);
  };
  const auto addCommands = [&](std::initializer_list<EditorCommand> commands) {
    for (const EditorCommand command : commands) {
      Hotspot hotspot = commandHotspot(subject, command, Zone::toolbar, nextCell());
      IconCell cell = toolbarCell(ui, hotspot.name, kEditorCommands[indexOf(command)].name);
      cell.prominent = command == EditorCommand::play;
      cell.enabled = (command != EditorCommand::undo || bench.document().canUndo()) &&
                     (command != EditorCommand::redo || bench.document().canRedo());
      hotspot.draw = iconCellDrawer(ui, std::move(cell));
      hotspots.push_back(std::move(hotspot));
    }
    x += gap;
  };

  addCommands({EditorCommand::menu, EditorCommand::save});
  for (std::size_t index = 0; index < kToolNames.size(); ++index) {
    const auto tool = static_cast<Tool>(index);
    const std::string name = subject.context.text(textKeyOf(tool));
    IconCell cell = toolbarCell(ui, name, kToolNames[index]);
    cell.chosen = bench.tool() == tool;
    hotspots.push_back(
        {.zone = Zone::toolbar,
         .area = nextCell(),
         .name = name,
         .help = subject.context.text(textKeyOf(tool) + ".help"),
         .shortcut = ui.controls.device == Device::pad ? "" : std::to_string(index + 1),
         .draw = iconCellDrawer(ui, std::move(cell)),
         .activate = [&bench, tool] { bench.choose(tool); },
         .returnsToMap = true});
  }
  x += gap;
  addCommands({EditorCommand::undo, EditorCommand::redo});
  addCommands({EditorCommand::zoomOut, EditorCommand::fit, EditorCommand::zoomIn});
  addCommands({EditorCommand::solve, EditorCommand::play});
}

}  // namespace yesterself
