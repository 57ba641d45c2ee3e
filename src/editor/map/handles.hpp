#pragma once

#include <span>
#include <vector>

#include "editor/model/workbench.hpp"
#include "ui/ui.hpp"
#include "view/camera.hpp"

namespace yesterself {

/// A shortcut for the mouse: it resizes or wires the selected thing, or moves a side of the room.
struct Handle {
  Drag drag = Drag::shape;
  Rect area;
  Tile tile;  ///< Where the drag begins.
  Direction side = Direction::right;
};

std::vector<Handle> handlesOf(const Ui& ui, const Camera& camera, const Workbench& bench);
void drawHandles(Ui& ui, std::span<const Handle> handles);

}  // namespace yesterself
