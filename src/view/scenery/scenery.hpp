#pragma once

#include "view/scenery/dressing.hpp"
#include "view/tableau.hpp"

namespace yesterself {

/// Seconds since the level was won, in which the town moves again; otherwise 0.
float secondsAwake(const Tableau& tableau);

/// Back walls, the landmark, props, townspeople and the ground itself, with the light of its lamps.
void drawScenery(const Tableau& tableau, const Dressing& dressing);
/// What selves walk behind.
void drawSceneryInFront(const Tableau& tableau, const Dressing& dressing);

}  // namespace yesterself
