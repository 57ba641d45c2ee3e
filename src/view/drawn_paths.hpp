#pragma once

#include "view/tableau.hpp"

namespace yesterself {

/// In the colour of its self, and in the style that it asks for.
void drawPath(const Tableau& tableau, const DrawnPath& path);
/// The flight of the live self's load, the place where it would rest, and a bomb's reach there.
void drawLanding(const Tableau& tableau, const Landing& landing);

}  // namespace yesterself
