#pragma once

#include <memory>

#include "game/context.hpp"
#include "game/world_map.hpp"

// The way through the levels: story, play, pause, results, and on to the next.

namespace yesterself {

/// Opens the level as its file now is, with the loops that were left in it.
void enterLevel(Context& context, const std::shared_ptr<WorldMap>& worldMap, MapPlace id);
/// The same, after its line of the story if it has one. A pack's opening comes before its first.
void approachLevel(Context& context, const std::shared_ptr<WorldMap>& worldMap, MapPlace id);

}  // namespace yesterself
