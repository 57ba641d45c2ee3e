#pragma once

#include <cstdint>

#include "sim/buckets.hpp"
#include "sim/limits.hpp"
#include "sim/tuning.hpp"
#include "sim/world.hpp"

namespace yesterself {

/// The level's own, and a keepsake for each self.
inline constexpr std::size_t kMaxLoads = kMaxThings + kMaxLoops;

constexpr bool isLooseCrate(const Load& load) {
  return load.kind == LoadKind::crate && load.place == Load::Place::loose;
}

/// The loose crates by column, so that a tick's cost does not grow with their square.
class CrateIndex {
 public:
  void rebuild(const World& world) {
    empty_ = world.loads.empty();
    if (empty_) {
      return;
    }
    columns_.clear();
    for (std::size_t index = 0; index < world.loads.size(); ++index) {
      if (isLooseCrate(world.loads[index])) {
        columns_.add(tileIndex(world.loads[index].body.feet.x), index);
      }
    }
  }

  /// Visits, in no set order, each crate that may overlap `box` sideways.
  void forEachNear(const World& world, const Box& box, auto visit) const {
    if (empty_) {
      return;
    }
    // Half a crate, and as much again for what it has moved since the rebuild.
    const Box around = grown(box, kTile);
    columns_.forEach(tileIndex(around.left), tileIndex(around.right), [&](std::uint16_t index) {
      if (isLooseCrate(world.loads[index])) {
        visit(index, world.loads[index].body);
      }
    });
  }

 private:
  bool empty_ = true;
  Buckets<kMaxLoads> columns_;
};

}  // namespace yesterself
