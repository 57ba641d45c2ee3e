#pragma once

#include "view/tableau.hpp"

namespace yesterself {

/// The map's tiles, and the rock that goes on beyond it.
void drawTerrain(const Tableau& tableau);

}  // namespace yesterself
