#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace yesterself {

/// Numbers below `Capacity`, filed by a column or a row, with no allocation. Keys that are far
/// apart may share a bucket.
template <std::size_t Capacity>
class Buckets {
 public:
  static constexpr int kCount = 128;

  /// Must come first: nothing is set before it, since most ticks never use their buckets.
  void clear() { first_.fill(kEnd); }

  void add(int key, std::size_t item) {
    next_[item] = first_[bucket(key)];
    first_[bucket(key)] = static_cast<std::uint16_t>(item);
  }

  /// Visits, in no set order, at least the items with keys from `first` to `last`.
  void forEach(int first, int last, auto visit) const {
    for (int key = first; key <= last && key < first + kCount; ++key) {
      for (std::uint16_t item = first_[bucket(key)]; item != kEnd; item = next_[item]) {
        visit(item);
      }
    }
  }

 private:
  static constexpr std::uint16_t kEnd = 0xffff;
  static constexpr std::size_t bucket(int key) { return static_cast<std::size_t>(key) % kCount; }

  std::array<std::uint16_t, kCount> first_;
  std::array<std::uint16_t, Capacity> next_;
};

}  // namespace yesterself
