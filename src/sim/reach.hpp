#pragma once

#include <optional>

#include "sim/level.hpp"
#include "sim/world.hpp"

// What a self can get at from where it is. The rules, the prompts and the search all ask here.

namespace yesterself {

/// Whether a warp would take it home.
bool inPod(const Level& level, const World& world, SelfId id);

/// The lever or button that `use` would work.
std::optional<ThingId> switchInReach(const Level& level, const World& world, SelfId id);

/// The load that `use` would pick up if no switch were in reach.
std::optional<LoadId> loadInReach(const Level& level, const World& world, SelfId id);

/// Where the feet of its load would be put by `drop`, before the load falls, if there is room.
std::optional<Point> dropSpot(const Level& level, const World& world, SelfId id);
/// Where a throw would start from, if there is room.
std::optional<Point> throwSpot(const Level& level, const World& world, SelfId id);

/// Whether a straight line is free of what is wall to this self.
bool clearLine(const Level& level, const World& world, SelfId id, Point from, Point to);

}  // namespace yesterself
