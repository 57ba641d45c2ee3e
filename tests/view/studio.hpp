#pragma once

#include <vector>

#include "sim/input.hpp"
#include "view/stage.hpp"

namespace yesterself {

inline constexpr PixelSize kStudioSize{640, 320};

/// An empty room of 12 by 8 tiles, with the pod at the left and the floor under row 6.
Blueprint studioRoom(std::vector<Thing> things = {});

/// A world that a test arranges or plays, and then takes pictures of.
struct Studio {
  explicit Studio(Blueprint blueprint, int selves = 1);

  /// The live self holds `keys`, and the others stand still.
  void play(Ticks length, KeySet keys = {});
  /// Puts a self on the bottom edge of a tile.
  void place(SelfId id, Tile tile);
  /// Adds an event that first shows now.
  void report(EventKind kind, Tile at);

  Scene scene() const {
    return {.level = level, .before = world, .after = world, .events = events};
  }
  /// The whole level, as large as fits the canvas.
  Camera camera() const;
  Image picture(const Scene& shown);
  Image picture() { return picture(scene()); }

  Level level;
  World world;
  std::vector<Event> events;
  Canvas canvas{kStudioSize};
  Stage stage;
};

/// How many pixels differ in brightness by more than the eye would miss.
int greyDifference(const Image& a, const Image& b);
/// Fails the test if any two differ by fewer pixels than `least`.
void expectAllDifferentInGrey(const std::vector<Image>& pictures, int least);

}  // namespace yesterself
