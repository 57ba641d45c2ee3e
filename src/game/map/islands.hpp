#pragma once

#include <cstddef>
#include <optional>
#include <span>

#include "game/medals.hpp"
#include "game/world_map.hpp"
#include "ui/ui.hpp"
#include "view/palette.hpp"

// The picture of the world map: a chain of floating islands, one for each level.

namespace yesterself {

inline constexpr std::size_t kIslandsInView = 8;

/// One level as the map shows it.
struct Island {
  const MapLevel* entry = nullptr;
  std::size_t number = 0;  ///< In its pack, from 0.
  bool open = false;
  std::optional<Score> best;
  Goals goals;
  Vec2 top;  ///< The middle of the ground that the robot stands on.
};

/// Where the `place`th of `count` islands floats in `area`. Each theme's chain has its own shape.
Vec2 islandTop(const Theme& theme, std::size_t place, std::size_t count, const Rect& area);
/// What the mouse can point at.
Rect islandArea(const Ui& ui, Vec2 top);
/// A point of the jump from one island to another, `share` of the way along.
Vec2 alongHop(const Ui& ui, Vec2 from, Vec2 to, float share);

/// With the trail between them.
void drawIslands(Ui& ui, const Theme& theme, std::span<const Island> islands, float seconds);

}  // namespace yesterself
