#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sim/rules.hpp"
#include "sim/terrain.hpp"
#include "sim/thing.hpp"

namespace yesterself {

class TileMap {
 public:
  TileMap() = default;
  TileMap(int width, int height, Terrain fill = Terrain::empty);

  int width() const { return width_; }
  int height() const { return height_; }
  bool contains(Tile tile) const {
    return tile.x >= 0 && tile.y >= 0 && tile.x < width_ && tile.y < height_;
  }
  /// Outside the map is wall.
  Terrain at(Tile tile) const { return contains(tile) ? tiles_[offset(tile)] : Terrain::wall; }
  /// Does nothing outside the map.
  void set(Tile tile, Terrain terrain);
  /// The first such tile in reading order.
  std::optional<Tile> find(Terrain terrain) const;

  bool operator==(const TileMap&) const = default;

 private:
  std::size_t offset(Tile tile) const { return static_cast<std::size_t>(tile.y) * width_ + tile.x; }

  int width_ = 0;
  int height_ = 0;
  std::vector<Terrain> tiles_;
};

using Seed = std::uint32_t;

/// A piece of scenery that the author asks for. No rule reads it.
struct Prop {
  std::string name;
  std::optional<Tile> at;  ///< Left out, it goes where there is room.
  bool mirrored = false;

  bool operator==(const Prop&) const = default;
};

/// What the folder of a level adds to its look. It is in no file, and two levels that differ only
/// in this are equal.
struct LevelHome {
  std::string theme;                             ///< Its pack's.
  std::map<std::string, std::string> themeKeys;  ///< Of each theme that the pack brings.

  bool operator==(const LevelHome& /*other*/) const { return true; }
};

/// A level as its author wrote it: what files hold and the editor changes.
struct Blueprint {
  std::string name;
  std::string author;
  std::string theme;
  std::vector<std::string> hints;
  std::optional<int> par;
  int maxLoops = 9;
  bool keepsakes = false;
  Seed seed = 0;
  TileMap map;
  std::vector<Thing> things;
  std::vector<Prop> props;
  LevelHome home;

  /// Not the author's to choose, and in no level file: a replay sets it, as it may the seed.
  Rules rules = kNewestRules;
  bool operator==(const Blueprint&) const = default;
};

/// Equal but for the rules that they are run under.
bool sameDesign(Blueprint a, const Blueprint& b);

}  // namespace yesterself
