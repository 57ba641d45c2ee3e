#pragma once

#include "editor/model/review.hpp"
#include "editor/model/workbench.hpp"
#include "ui/ui.hpp"
#include "view/camera.hpp"

// What the editor draws over the game's own picture of the level.

namespace yesterself {

/// The grid, the selection with its wires and path, and a badge on each problem.
void drawMarks(Ui& ui, const Camera& camera, const Workbench& bench, const Review& review);
/// The tile cursor, with what a press would put there or what is being dragged.
void drawTileCursor(Ui& ui, const Camera& camera, const Workbench& bench, const Review& review);

}  // namespace yesterself
