#pragma once

#include "search/goal.hpp"

// Where `go ID` and `use ID` take a self. Each refers to `level`, which must outlive it. A crate or
// a bomb is followed as it moves, and any copy of it will do.

namespace yesterself {

/// On a thing that is stood on, in reach of a switch or a load, and at any other.
Goal goalAtThing(const Level& level, const World& start, ThingId thing);

/// Where `use` works this thing and no other, or for a beacon, where a click does.
Goal goalToUse(const Level& level, const World& start, ThingId thing);

}  // namespace yesterself
