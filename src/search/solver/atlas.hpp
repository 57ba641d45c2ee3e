#pragma once

#include <atomic>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "search/solver/errand.hpp"
#include "sim/level.hpp"

namespace yesterself::solving {

/// A tile's place in a list of them all, row by row.
using TileId = std::uint16_t;

/// A way through the air from one tile, among the level's fixed walls alone.
struct Flight {
  /// A tile that the self enters, or that it could land in if something were underfoot.
  struct Waypoint {
    TileId tile = 0;
    bool landing = false;
    std::uint8_t ticks = 0;  ///< Since it set out.

    bool operator==(const Waypoint&) const = default;
  };

  Leg::Kind kind = Leg::Kind::jump;
  std::int8_t way = 0;
  std::int8_t tiles = 0;  ///< Rightwards to where it steers.
  std::int8_t delay = 0;
  std::vector<Waypoint> waypoints;

  Leg from(Tile start) const;
};

/// How a self can fly from each tile. Every flight is flown once in the real simulation, in a copy
/// of the level that has nothing that moves or opens, when its tile is first asked for.
/// Any number of threads may ask at once.
class Atlas {
 public:
  explicit Atlas(const Level& level);
  Atlas(const Atlas&) = delete;
  Atlas& operator=(const Atlas&) = delete;
  ~Atlas();

  std::size_t size() const { return flights_.size(); }
  TileId idOf(Tile tile) const { return static_cast<TileId>(tile.y * width_ + tile.x); }
  Tile tileOf(TileId id) const { return {id % width_, id / width_}; }

  /// As if there were a floor under the tile.
  std::span<const Flight> flightsFrom(TileId id) const;
  /// Whether it has a floor that is always there.
  bool hasFloor(Tile tile) const;
  /// Whether it throws up a self that stands in it.
  bool launches(Tile tile) const;

 private:
  World standingIn(Tile tile) const;
  std::vector<Flight> survey(Tile tile) const;
  std::vector<Flight::Waypoint> fly(Tile start, const Flight& flight) const;

  Level bare_;
  World start_;
  int width_;
  mutable std::vector<std::atomic<const std::vector<Flight>*>> flights_;
};

}  // namespace yesterself::solving
