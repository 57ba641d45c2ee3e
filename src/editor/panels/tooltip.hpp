#pragma once

#include "editor/panels/hotspot.hpp"

namespace yesterself {

/// Beside the hotspot, over the map, so that it hides no other part of a panel.
void drawTooltip(Ui& ui, const Hotspot& hotspot, const Rect& area, const EditorLayout& layout);

}  // namespace yesterself
