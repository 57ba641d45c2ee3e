#pragma once

#include <optional>
#include <span>
#include <variant>
#include <vector>

#include "editor/model/terrain_edits.hpp"

// Edits of things. They find what a kind has through its fields, so a new kind needs nothing here.

namespace yesterself {

/// The kind's first field of type `T`, or null.
template <class T>
T* memberOf(Kind& kind) {
  for (const Field& field : fieldsOf(kind)) {
    if (T* const* member = std::get_if<T*>(&field.value)) {
      return *member;
    }
  }
  return nullptr;
}

/// Every tile that the thing names: its own first, then its far end or the stops of its path.
std::vector<Tile*> anchorsOf(Thing& thing);
std::vector<Tile> anchorTilesOf(Thing thing);
/// What the thing takes up when it is at one of its anchors.
TileArea areaAt(const Thing& thing, Tile anchor);
/// The smallest thing on the tile, so that one inside a stasis field can be picked.
std::optional<ThingId> thingOn(const Blueprint& level, Tile tile);
std::vector<ThingId> thingsIn(const Blueprint& level, TileArea area);

/// A thing of this kind for a click on `tile`: it stands there, goes somewhere if it can move,
/// and is wired to whatever was waiting for it.
Thing newThing(const Blueprint& level, Kind kind, Tile tile);

/// Moves them together, with their paths, as far as they all stay on the map.
void moveThings(Blueprint& level, std::span<const ThingId> things, Tile from, Tile to);
void removeThings(Blueprint& level, std::span<const ThingId> things);
/// Moves it with its path, on or off the map.
void shiftThing(Thing& thing, int x, int y);
/// Adds copies where they are, and returns them. Things that were wired to each other get a signal
/// of their own, and an id that is taken is dropped. Adds none if they do not all fit.
std::vector<ThingId> addCopies(Blueprint& level, std::vector<Thing> copies);
/// The same, with their top left corner as near to `corner` as they fit.
std::vector<ThingId> pasteThings(Blueprint& level, std::vector<Thing> copies, Tile corner);

bool isResizable(Kind kind);
/// Makes it cover `area`, or just the top row if it only has a width.
void resizeThing(Thing& thing, TileArea area);
/// Whether every tile that it takes up, wherever it goes, is on the map.
bool fitsOn(const TileMap& map, const Thing& thing);

/// Adds a stop to its path, or moves its one far end. Returns which of its anchors that is.
std::optional<std::size_t> extendPath(Thing& thing, Tile stop);
/// Keeps at least one stop.
void shortenPath(Thing& thing, std::size_t anchor);

}  // namespace yesterself
