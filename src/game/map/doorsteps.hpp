#pragma once

#include <optional>
#include <span>

#include "game/world_map.hpp"
#include "view/pen.hpp"

// What the map adds to the town, at the door of each level's house.

namespace yesterself {

/// One level as the map shows it.
struct Doorstep {
  const MapLevel* entry = nullptr;
  MapPlace place;
  float x = 0;  ///< In the town.
  bool open = false;
  std::optional<Score> best;
  Goals goals;
  int loopsLeft = 0;
};

/// What the mouse can point at, in the town's units.
Rect doorstepArea(const Doorstep& door);
/// A plate with its number and medals, the core that waits, and a self that was left there.
void drawDoorstep(const Pen& street, const Doorstep& door, bool chosen, float seconds);

}  // namespace yesterself
