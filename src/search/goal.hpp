#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "sim/level.hpp"
#include "sim/world.hpp"

namespace yesterself {

/// Where a route is to end. The live self also has to be standing still there.
struct Goal {
  std::function<bool(const World&)> reached;
  /// The tile to head for, if the goal keeps to one.
  std::optional<Tile> tile;
};

/// Near enough to the middle of its tile for a route to end there.
bool isCentred(const Body& body);

// Each of these refers to `level`, which must outlive it.

/// In the middle of a tile.
Goal goalAt(Tile tile);
Goal goalWithCore(const Level& level);
Goal goalInPod(const Level& level);
Goal goalOnSelf(SelfId elder);
/// On top of a thing, or in the tile of one that is not stood on.
Goal goalOnThing(const Level& level, ThingId thing);

/// What a self must keep out of to stay clear of a thing, wherever that now is.
Box spaceToAvoid(const Level& level, const World& world, ThingId thing);

}  // namespace yesterself
