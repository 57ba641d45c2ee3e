#pragma once

#include <array>
#include <cstdint>

#include "view/tableau.hpp"

namespace yesterself {

/// Things are drawn in this order. Selves come just before `front`. What is `labelled` has a mark
/// in the floor below it, which a hatch there must not cover.
enum class Depth : std::uint8_t { scenery, machinery, labelled, bodies, front };

/// What the rest of the view has to know about a thing, besides how to draw it.
struct Look {
  Depth depth = Depth::machinery;
  /// Where it is now, for a thing that leaves its first place.
  Rect (*presentArea)(const Tableau& tableau, ThingId id) = nullptr;

  /// It shows its signals' symbols itself, so wires run to its middle and end in no badge.
  bool wearsSymbol = false;
  /// Wires end on the first of these sides that has a wall, and otherwise at `socketInAir`.
  std::array<Direction, 4> socketSides{Direction::down, Direction::left, Direction::right,
                                       Direction::up};
  Direction socketInAir = Direction::down;
  /// Wires go round it even though it has no signal.
  bool blocksWires = false;

  /// Makes a new one, which stands at `at`, worth seeing and small enough for an icon. The signal
  /// "a" exists.
  void (*poseForIcon)(Kind& kind, Tile at) = nullptr;
  /// What its icon shows, given its area.
  Rect (*iconFrame)(const Rect& area) = [](const Rect& area) { return area.inset(-0.1F); };
  /// The blob that stands for it in a level's thumbnail, given its area.
  Rect (*blob)(const Rect& area) = [](const Rect& area) { return area.inset(0.2F); };
  /// What its kind puts on the selves. It is called once, however many the level has.
  void (*drawOverSelves)(const Tableau& tableau) = nullptr;
};

/// A deck that travels, which icons show with a little of its way.
Look deckLook();
/// A crate or a bomb.
Look loadLook();

}  // namespace yesterself
