#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sim/blueprint.hpp"
#include "sim/track.hpp"

namespace yesterself {

/// What a tile is and what may be in it, as bits, so that a body looks things up only where
/// there are some.
using Cell = std::uint16_t;
inline constexpr Cell kWallCell = 1U << 0U;
inline constexpr Cell kLedgeCell = 1U << 1U;  ///< A ledge, or the top of a ladder.
inline constexpr Cell kLadderCell = 1U << 2U;
inline constexpr Cell kSpikesCell = 1U << 3U;
inline constexpr Cell kCrackedCell = 1U << 4U;
inline constexpr Cell kBarrierCell = 1U << 5U;  ///< A door or a gate.
inline constexpr Cell kConveyorCell = 1U << 6U;
inline constexpr Cell kPlateCell = 1U << 7U;
inline constexpr Cell kSpringCell = 1U << 8U;
inline constexpr Cell kStasisCell = 1U << 9U;

/// A blueprint made ready to run: immutable, with its signals numbered and its things indexed.
class Level {
 public:
  /// Takes any blueprint within the limits whose fields are in range, so that the editor can show
  /// one that is unfinished. A missing pod or core is put in the top left tile.
  explicit Level(Blueprint blueprint);

  const Blueprint& blueprint() const { return blueprint_; }
  Rules rules() const { return blueprint_.rules; }
  const TileMap& map() const { return blueprint_.map; }
  Tile pod() const { return pod_; }
  Tile core() const { return core_; }

  std::span<const Thing> things() const { return blueprint_.things; }
  const Thing& thing(ThingId id) const { return blueprint_.things[indexOf(id)]; }
  std::optional<ThingId> thingNamed(std::string_view id) const;
  /// The same level with a sign in one thing's place, so that no other's id changes.
  Level without(ThingId id) const;
  /// The tiles that it takes up at the start of a loop.
  const Box& area(ThingId id) const { return placements_[indexOf(id)].area; }

  template <class K>
  std::span<const ThingId> all() const {
    return byKind_[kKindIndex<K>];
  }
  template <class K>
  bool is(ThingId id) const {
    return std::holds_alternative<K>(thing(id).kind);
  }
  template <class K>
  const K& get(ThingId id) const {
    return std::get<K>(thing(id).kind);
  }

  /// The signals that something drives, by `SignalId`.
  std::span<const std::string> signalNames() const { return signalNames_; }
  std::optional<SignalId> signalNamed(std::string_view name) const;

  /// A thing's place in `World::platforms`, `loads` or `crawlers`. A scale takes two in a row.
  std::size_t slot(ThingId id) const { return placements_[indexOf(id)].slot; }
  /// Of a lift or a mover.
  const Track& track(ThingId id) const { return placements_[indexOf(id)].track; }

  Cell cell(int column, int row) const {
    const bool inside = static_cast<unsigned>(column) < static_cast<unsigned>(map().width()) &&
                        static_cast<unsigned>(row) < static_cast<unsigned>(map().height());
    return inside ? cells_[static_cast<std::size_t>(row) * map().width() + column] : kWallCell;
  }
  /// Whether any tile has one of these marks.
  bool has(Cell marks) const { return (marks_ & marks) != 0; }
  /// The things that mark cells in a column of the map, in order.
  std::span<const ThingId> fixturesIn(int column) const { return columns_[column].fixtures; }
  /// Whether a platform can ever be in a column of the map.
  bool platformsPass(int column) const { return columns_[column].platformsPass; }
  bool hasPlatforms() const { return platformCount_ > 0; }

 private:
  struct Placement {
    Box area;
    std::size_t slot = 0;
    Track track;
  };
  struct Column {
    std::vector<ThingId> fixtures;
    bool platformsPass = false;
  };

  void numberSignals();
  void markTerrain();
  void place(ThingId id);
  void markFixture(ThingId id, Cell mark);
  void addPlatform(Tiles width, std::span<const Point> corners);

  Blueprint blueprint_;
  Tile pod_;
  Tile core_;
  std::vector<std::string> signalNames_;
  std::array<std::vector<ThingId>, kKindCount> byKind_;
  std::vector<Placement> placements_;
  std::vector<Cell> cells_;
  std::vector<Column> columns_;
  Cell marks_ = 0;
  std::uint16_t platformCount_ = 0;
  std::size_t loadCount_ = 0;
};

}  // namespace yesterself
