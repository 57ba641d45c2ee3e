#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "sim/rules.hpp"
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
    first_.fill(kEnd);
    for (auto index = static_cast<std::uint16_t>(world.loads.size()); index-- > 0;) {
      if (isLooseCrate(world.loads[index])) {
        std::uint16_t& first = first_[bucket(tileIndex(world.loads[index].body.feet.x))];
        next_[index] = first;
        first = index;
      }
    }
  }

  /// Visits, in no set order, each crate that may overlap `box` sideways.
  void forEachNear(const World& world, const Box& box, auto visit) const {
    if (empty_) {
      return;
    }
    const int last = tileIndex(box.right + kSlack);
    for (int column = tileIndex(box.left - kSlack); column <= last; ++column) {
      for (std::uint16_t index = first_[bucket(column)]; index != kEnd; index = next_[index]) {
        if (isLooseCrate(world.loads[index])) {
          visit(index, world.loads[index].body);
        }
      }
    }
  }

 private:
  static constexpr std::uint16_t kEnd = 0xffff;
  static constexpr std::size_t kBuckets = 128;
  /// Half a crate, and as much again for what it has moved since the rebuild.
  static constexpr Subpixels kSlack = kTile;
  static constexpr std::size_t bucket(int column) {
    return static_cast<std::size_t>(column) % kBuckets;
  }

  bool empty_ = true;
  // Left unset until a rebuild: most ticks of most levels have no crates.
  std::array<std::uint16_t, kBuckets> first_;
  std::array<std::uint16_t, kMaxLoads> next_;
};

}  // namespace yesterself
