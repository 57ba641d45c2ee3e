#pragma once

#include "view/tableau.hpp"

namespace yesterself {

/// Paths, outlines and the landing spot, which selves walk in front of.
void drawOverlaysBehind(const Tableau& tableau);
/// Highlights, countdowns and edge markers.
void drawOverlaysInFront(const Tableau& tableau);

}  // namespace yesterself
