#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <cstdint>

#include "sim/world.hpp"

namespace yesterself {

/// The level's own, and a keepsake for each self.
inline constexpr std::size_t kMaxLoads = kMaxThings + kMaxLoops;

constexpr bool isLooseCrate(const Load& load) {
  return load.kind == LoadKind::crate && load.place == Load::Place::loose;
}

/// The loose loads by tile, so that a tick's cost does not grow with their square. It allocates
/// nothing, and tiles that are far apart may share a list.
class LoadIndex {
 public:
  void rebuild(const World& world) {
    assert(world.loads.size() <= kMaxLoads);
    rows_ = world.loads.empty() ? 0 : std::min(std::bit_ceil(world.loads.size() / 8), kMostRows);
    std::fill_n(first_.begin(), rows_ * kColumns, kEnd);
    drift_ = {};
    for (std::size_t index = 0; index < world.loads.size(); ++index) {
      const Load& load = world.loads[index];
      if (load.place == Load::Place::loose) {
        std::uint16_t& first =
            first_[list(tileIndex(load.body.feet.x), tileIndex(load.body.feet.y))];
        next_[index] = first;
        first = static_cast<std::uint16_t>(index);
        allowFor({0_sub, load.body.moved.y});
      }
    }
  }

  /// Keeps a load findable that has gone this far since the rebuild.
  void allowFor(Point moved) {
    drift_ = {std::max(drift_.x, abs(moved.x)), std::max(drift_.y, abs(moved.y))};
  }

  /// Visits, in no set order, at least each loose load that touches `box`, or did before it moved.
  void forEachNear(const World& world, const Box& box, auto visit) const {
    if (rows_ == 0) {
      return;
    }
    // Half a load, and as much again for a short slide.
    const int left = tileIndex(box.left - kTile - drift_.x);
    const int right =
        std::min(tileIndex(box.right + kTile + drift_.x), left + static_cast<int>(kColumns) - 1);
    const int top = tileIndex(box.top - drift_.y);
    const int bottom =
        std::min(tileIndex(box.bottom + kTile + drift_.y), top + static_cast<int>(rows_) - 1);
    for (int row = top; row <= bottom; ++row) {
      for (int column = left; column <= right; ++column) {
        for (std::uint16_t index = first_[list(column, row)]; index != kEnd; index = next_[index]) {
          if (world.loads[index].place == Load::Place::loose) {
            visit(index, world.loads[index]);
          }
        }
      }
    }
  }

 private:
  /// Rules 1 loses sight of a load that outruns its column, so which columns share is part of them.
  static constexpr std::size_t kColumns = 128;
  static constexpr std::size_t kMostRows = 64;
  static constexpr std::uint16_t kEnd = 0xffff;

  std::size_t list(int column, int row) const {
    return (static_cast<std::size_t>(row) & (rows_ - 1)) * kColumns +
           static_cast<std::size_t>(column) % kColumns;
  }

  std::size_t rows_ = 0;  ///< A power of two that grows with the loads, as clearing costs time.
  Point drift_;
  std::array<std::uint16_t, kColumns * kMostRows> first_;
  std::array<std::uint16_t, kMaxLoads> next_;
};

}  // namespace yesterself
