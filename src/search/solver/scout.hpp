#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "search/solver/ground.hpp"
#include "sim/obstacles.hpp"

namespace yesterself::solving {

/// Finds where a self could get to if the world stood still: the atlas, with the doors, platforms,
/// crates and heads of the moment laid over it. It simulates nothing, so it is a hundred times as
/// quick as trying, and sometimes wrong.
class Scout {
 public:
  /// Somewhere that the self can stand, and the last leg of the quickest way there.
  struct Place {
    Tile tile;
    Ticks time;
    std::size_t from = 0;
    const Flight* flight = nullptr;  ///< Null for a walk or a climb.
    Footing perch;                   ///< What it stands on there, if that can move.
    bool restful = true;             ///< False for what can only be touched in passing.
  };

  /// `ground` must outlive it.
  explicit Scout(const Ground& ground);

  /// With `treadsLightly` the ways keep off pads where they can.
  void look(const World& world, SelfId self, bool treadsLightly);

  /// The first is where the self is. In a large level they are only the nearest.
  std::span<const Place> places() const { return places_; }
  std::optional<std::size_t> find(Tile tile) const;
  /// What a body in this tile would stand on, if that can move.
  Footing perchIn(Tile tile) const;
  /// `world` is the one that it looked at.
  std::vector<Leg> legsTo(std::size_t place, const World& world) const;

 private:
  /// What the moment adds to a plot.
  struct Overlay {
    Footing perch;
    bool deadly = false;
    bool bounces = false;
    std::uint16_t place = 0;  ///< One more than its index in `places_`, or 0.
  };

  std::uint8_t fixedSnagsOf(TileId id) const;
  Overlay& touch(Tile tile);
  void overlay(const World& world, SelfId self);
  void addPerch(const World& world, Footing footing);
  bool blocked(TileId id) const;
  bool bears(TileId id) const;
  void stepFrom(std::size_t from);
  void follow(std::size_t from, const Flight& flight);
  void reach(TileId id, std::size_t from, Ticks taking, const Flight* flight, bool restful = true);

  const Ground& ground_;
  std::vector<Overlay> overlays_;  ///< By `TileId`.
  Overlay outside_;
  /// By `TileId`: whether anything could stop a flight there. Most tiles need no more of a look.
  std::vector<std::uint8_t> snags_;
  std::vector<TileId> touched_;
  std::vector<Place> places_;
  std::vector<std::pair<Ticks, std::size_t>> frontier_;
  // Of the look in hand.
  const Obstacles* walls_ = nullptr;
  bool climbs_ = true;
  bool treadsLightly_ = false;
};

}  // namespace yesterself::solving
