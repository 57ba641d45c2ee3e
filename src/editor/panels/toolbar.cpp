#include <algorithm>
#include <iterator>
#include <string>
#include <utility>
#include <vector>

#include "editor/panels/icon_cell.hpp"
#include "editor/panels/panels.hpp"
#include "platform/canvas.hpp"
#include "platform/text.hpp"

namespace yesterself {
namespace {

constexpr float kToolbarCell = 62;
constexpr float kToolbarGap = 14;

IconCell toolbarCell(Ui& ui, std::string label, std::string_view icon) {
  return {std::move(label),
          [&ui, sprite = "editor/" + std::string(icon)](const Rect& box, Colour ink) {
            ui.canvas.sprite(sprite, box.inset(box.w * 0.08F), ink);
          }};
}

/// A long name gets a wider cell. What is left of the bar goes between the groups.
void spreadOver(const Ui& ui, const Rect& bar, std::vector<Hotspots>& groups) {
  const auto wanted = [&](const Hotspot& cell) {
    return std::max(ui.px(kToolbarCell), textWidth(ui.canvas, cell.name, ui.px(12)) + ui.px(14));
  };
  float total = 0;
  for (const Hotspots& group : groups) {
    for (const Hotspot& cell : group) {
      total += wanted(cell);
    }
  }
  const auto gaps = static_cast<float>(groups.size() - 1);
  const float share = std::min(1.0F, (bar.w - gaps * ui.px(kToolbarGap)) / total);
  Rect rest = bar;
  for (Hotspots& group : groups) {
    for (Hotspot& cell : group) {
      cell.area = cutLeft(rest, wanted(cell) * share).inset(ui.px(1), 0);
    }
    cutLeft(rest, (bar.w - total * share) / gaps);
  }
}

}  // namespace

void addToolbar(Hotspots& hotspots, const PanelSubject& subject) {
  Ui& ui = subject.context.ui;
  Workbench& bench = subject.bench;
  std::vector<Hotspots> groups;
  const auto addCommands = [&](std::initializer_list<EditorCommand> commands) {
    Hotspots& group = groups.emplace_back();
    for (const EditorCommand command : commands) {
      Hotspot hotspot = commandHotspot(subject, command, Zone::toolbar, {});
      IconCell cell = toolbarCell(ui, hotspot.name, kEditorCommands[indexOf(command)].name);
      cell.prominent = command == EditorCommand::play;
      cell.enabled = (command != EditorCommand::undo || bench.document().canUndo()) &&
                     (command != EditorCommand::redo || bench.document().canRedo());
      hotspot.draw = iconCellDrawer(ui, std::move(cell));
      group.push_back(std::move(hotspot));
    }
  };

  addCommands({EditorCommand::menu, EditorCommand::save});
  groups.emplace_back();
  for (std::size_t index = 0; index < kToolNames.size(); ++index) {
    const auto tool = static_cast<Tool>(index);
    const std::string name = subject.context.text(textKeyOf(tool));
    IconCell cell = toolbarCell(ui, name, kToolNames[index]);
    cell.chosen = bench.tool() == tool;
    groups.back().push_back(
        {.zone = Zone::toolbar,
         .name = name,
         .help = subject.context.text(textKeyOf(tool) + ".help"),
         .shortcut = ui.controls.device == Device::pad ? "" : std::to_string(index + 1),
         .draw = iconCellDrawer(ui, std::move(cell)),
         .activate = [&bench, tool] { bench.choose(tool); },
         .returnsToMap = true});
  }
  addCommands({EditorCommand::undo, EditorCommand::redo});
  addCommands({EditorCommand::zoomOut, EditorCommand::fit, EditorCommand::zoomIn});
  addCommands({EditorCommand::solve, EditorCommand::play});
  spreadOver(ui, subject.layout.toolbar.inset(ui.px(8), ui.px(5)), groups);
  for (Hotspots& group : groups) {
    std::ranges::move(group, std::back_inserter(hotspots));
  }
}

}  // namespace yesterself
