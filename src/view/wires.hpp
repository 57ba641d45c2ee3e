#pragma once

#include "view/tableau.hpp"
#include "view/wire_routes.hpp"

namespace yesterself {

/// Wires, which are faint until they matter, and brighter while their signals are on.
void drawWires(const Tableau& tableau, const WirePlan& plan);
/// The symbols at the wires' ends, which no thing may hide.
void drawSockets(const Tableau& tableau, const WirePlan& plan);

}  // namespace yesterself
