#pragma once

#include "view/tableau.hpp"

namespace yesterself {

/// The map's tiles, and the rock that goes on beyond it, in flat colours for a view from afar.
void drawPlainTerrain(const Tableau& tableau);
/// Ladders, spikes and cracked walls, which are the same in every theme.
void drawLooseTerrain(const Tableau& tableau);

}  // namespace yesterself
