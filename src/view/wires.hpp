#pragma once

#include "view/tableau.hpp"
#include "view/wire_routes.hpp"

namespace yesterself {

/// Wires, lit while their signals are on, and a symbol at each socket.
void drawWires(const Tableau& tableau, const WirePlan& plan);
/// The symbols at the wires' ends, which no thing may hide.
void drawSockets(const Tableau& tableau, const WirePlan& plan);

}  // namespace yesterself
