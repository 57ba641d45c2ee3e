#include "editor/map/handles.hpp"

#include <variant>

#include "editor/model/thing_edits.hpp"
#include "editor/model/wiring.hpp"
#include "platform/canvas.hpp"

namespace yesterself {

std::vector<Handle> handlesOf(const Ui& ui, const Camera& camera, const Workbench& bench) {
  const TileMap& map = bench.level().map;
  const Rect room = camera.toScreen(rectOf({map.width(), map.height()}));
  const Rect around = room.inset(-ui.px(11));
  const float length = ui.px(56);
  const float breadth = ui.px(18);
  std::vector<Handle> handles{
      {Drag::side, rectAround(around.at(0, 0.5F), breadth, length), {-1, 0}, Direction::left},
      {Drag::side, rectAround(around.at(0.5F, 0), length, breadth), {0, -1}, Direction::up},
      {Drag::side,
       rectAround(around.at(1, 0.5F), breadth, length),
       {map.width(), 0},
       Direction::right},
      {Drag::side,
       rectAround(around.at(0.5F, 1), length, breadth),
       {0, map.height()},
       Direction::down}};

  const bool placing = bench.tool() == Tool::paint && std::holds_alternative<Kind>(bench.brush());
  if (const auto id = bench.selected();
      id && !bench.gesture() && (placing || bench.tool() == Tool::select)) {
    const Thing& thing = bench.level().things[indexOf(*id)];
    const Rect box = camera.toScreen(boxOf(thing));
    if (isResizable(thing.kind)) {
      handles.push_back(
          {Drag::shape, rectAround(box.at(1, 1), ui.px(14)), areaAt(thing, thing.at).last});
    }
    if (takesWire(thing.kind)) {
      handles.push_back({Drag::wire, rectAround(box.at(1, 0), ui.px(16)), thing.at});
    }
  }
  return handles;
}

void drawHandles(Ui& ui, std::span<const Handle> handles) {
  for (const Handle& handle : handles) {
    const bool lit = ui.hovered(handle.area);
    if (handle.drag == Drag::side) {
      ui.canvas.roundRect(handle.area.inset(ui.px(6)), ui.px(3), lit ? kUiAccent : kUiFaint);
    } else if (handle.drag == Drag::shape) {
      ui.canvas.roundRect(handle.area, ui.px(4), kUiNight);
      ui.canvas.roundRect(handle.area.inset(ui.px(2)), ui.px(2), lit ? kWhite : kUiAccent);
    } else {
      ui.canvas.disc(handle.area.centre(), ui.px(8), kUiNight);
      ui.canvas.ring(handle.area.centre(), ui.px(5), ui.px(2.5F), lit ? kWhite : kUiGood);
    }
  }
}

}  // namespace yesterself
