#pragma once

#include <array>
#include <concepts>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sim/blueprint.hpp"
#include "sim/track.hpp"

namespace yesterself {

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

  /// All that it can ever take up: for a platform, along the whole of its tracks.
  const Box& reach(ThingId id) const { return placements_[indexOf(id)].reach; }
  Form formOf(ThingId id) const { return placements_[indexOf(id)].form; }
  /// What it puts in the cells of its area.
  Cell markOf(ThingId id) const { return placements_[indexOf(id)].mark; }

  std::span<const ThingId> ids() const { return ids_; }
  /// Kind by kind.
  std::span<const ThingId> all(Form form) const { return byForm_[indexOf(form)]; }
  /// Those that `use` works.
  std::span<const ThingId> switches() const { return switches_; }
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

  /// Calls `visitor` with the thing as its own kind.
  auto visit(ThingId id, auto visitor) const { return std::visit(visitor, thing(id).kind); }
  /// Calls `visitor(thing, id)` for each thing of the kinds that it takes.
  void forEach(auto visitor) const {
    forEachKind([&]<class K> {
      if constexpr (std::invocable<decltype(visitor), const K&, ThingId>) {
        for (const ThingId id : all<K>()) {
          visitor(get<K>(id), id);
        }
      }
    });
  }

  /// Calls `visitor.operator()<K>()` for each kind that it takes, if the level has any.
  void forEachKindPresent(auto visitor) const {
    forEachKind([&]<class K> {
      if constexpr (requires { visitor.template operator()<K>(); }) {
        if (!all<K>().empty()) {
          visitor.template operator()<K>();
        }
      }
    });
  }

  /// The signals that something drives, by `SignalId`.
  std::span<const std::string> signalNames() const { return signalNames_; }
  std::optional<SignalId> signalNamed(std::string_view name) const;

  /// A thing's place in `World::platforms`, `loads` or `crawlers`. A scale takes two in a row.
  std::size_t slot(ThingId id) const { return placements_[indexOf(id)].slot; }
  /// Of a platform: one for each of its slots.
  std::span<const Track> tracks(ThingId id) const { return placements_[indexOf(id)].tracks; }
  const Track& track(ThingId id) const { return tracks(id).front(); }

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

 private:
  struct Placement {
    Box area;
    Box reach;
    Form form = Form::fitting;
    Cell mark = 0;
    std::size_t slot = 0;
    std::vector<Track> tracks;
  };
  struct Column {
    std::vector<ThingId> fixtures;
    bool platformsPass = false;
  };

  void numberSignals();
  void markTerrain();
  void place(ThingId id, std::size_t& nextSlot);
  void markFixture(ThingId id);
  void markTrack(ThingId id, const Track& track);

  Blueprint blueprint_;
  Tile pod_;
  Tile core_;
  std::vector<std::string> signalNames_;
  std::array<std::vector<ThingId>, kKindCount> byKind_;
  std::array<std::vector<ThingId>, kFormCount> byForm_;
  std::vector<ThingId> ids_;
  std::vector<ThingId> switches_;
  std::vector<Placement> placements_;
  std::vector<Cell> cells_;
  std::vector<Column> columns_;
  Cell marks_ = 0;
};

}  // namespace yesterself
