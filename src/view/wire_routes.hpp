#pragma once

#include <vector>

#include "sim/level.hpp"

namespace yesterself {

/// Where a signal meets a thing: in the wall beside it if there is one.
struct Socket {
  ThingId thing{};
  Tile at;
  Term term;
  bool source = false;
  bool badged = true;  ///< Unless it is on a thing that shows the symbol itself.
};

/// From a socket to the rest of its signal's wiring, a tile at a time.
struct WireRoute {
  Term term;
  std::vector<Tile> tiles;
};

struct WirePlan {
  std::vector<Socket> sockets;
  std::vector<WireRoute> routes;
};

/// Joins all that drives or needs each signal. Wires keep to walls, run straight, and avoid each
/// other, things, the top row and the outer columns where they can.
WirePlan planWires(const Level& level);

}  // namespace yesterself
