#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <limits>
#include <optional>
#include <string_view>

#include "sim/geometry.hpp"

namespace yesterself {

enum class Key : std::uint8_t { left, right, up, down, jump, use, drop, warp };

/// In the order of `Key`.
inline constexpr std::array<std::string_view, 8> kKeyNames{"left", "right", "up",   "down",
                                                           "jump", "use",   "drop", "warp"};

class KeySet {
 public:
  using Bits = std::uint16_t;
  static_assert(kKeyNames.size() <= std::numeric_limits<Bits>::digits);

  constexpr KeySet() = default;
  constexpr KeySet(std::initializer_list<Key> keys) {
    for (const Key key : keys) {
      add(key);
    }
  }

  constexpr bool has(Key key) const { return (bits_ & bit(key)) != 0; }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr Bits bits() const { return bits_; }
  constexpr void add(Key key) { bits_ |= bit(key); }
  constexpr void remove(Key key) { bits_ &= static_cast<Bits>(~bit(key)); }
  constexpr KeySet with(KeySet others) const {
    others.bits_ |= bits_;
    return others;
  }
  constexpr KeySet without(KeySet others) const {
    others.bits_ = bits_ & static_cast<Bits>(~others.bits_);
    return others;
  }
  constexpr bool operator==(const KeySet&) const = default;

 private:
  static constexpr Bits bit(Key key) { return static_cast<Bits>(1U << indexOf(key)); }
  Bits bits_ = 0;
};

/// Where the mouse was pressed, in the level.
struct Click {
  Pixels x;
  Pixels y;
  constexpr bool operator==(const Click&) const = default;
};

/// What one self's keyboard says for one of its ticks.
struct Input {
  KeySet held;
  KeySet pressed;  ///< Those of `held` that went down on this tick.
  std::optional<Click> click;
  constexpr bool operator==(const Input&) const = default;
};

/// -1, 0 or 1: opposite keys cancel.
constexpr int axis(KeySet keys, Key negative, Key positive) {
  return static_cast<int>(keys.has(positive)) - static_cast<int>(keys.has(negative));
}

}  // namespace yesterself
