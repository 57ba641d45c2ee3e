#pragma once

#include <cstdint>
#include <optional>
#include <type_traits>
#include <utility>

#include "sim/geometry.hpp"

namespace yesterself {

/// Hashes values, never bytes, so that padding and byte order cannot show.
class Hasher {
 public:
  template <class... Values>
  constexpr Hasher& add(const Values&... values) {
    (addOne(values), ...);
    return *this;
  }
  constexpr std::uint64_t value() const { return state_; }

 private:
  constexpr void mix(std::uint32_t word) {
    state_ = (state_ ^ word) * 0x9e3779b97f4a7c15U;
    state_ ^= state_ >> 29U;
  }
  template <class Number>
    requires std::is_integral_v<Number> || std::is_enum_v<Number>
  constexpr void addOne(Number number) {
    mix(static_cast<std::uint32_t>(number));
    // By value and not by type, so that the width of `size_t` cannot show.
    if constexpr (sizeof(Number) > sizeof(std::uint32_t)) {
      if (!std::in_range<std::uint32_t>(number) && !std::in_range<std::int32_t>(number)) {
        mix(static_cast<std::uint32_t>(number >> 32U));
      }
    }
  }
  template <class Unit>
  constexpr void addOne(Quantity<Unit> quantity) {
    addOne(quantity.count);
  }
  constexpr void addOne(Point point) { add(point.x, point.y); }
  template <class Value>
  constexpr void addOne(const std::optional<Value>& value) {
    add(value.has_value(), value.value_or(Value{}));
  }

  std::uint64_t state_ = 0x5945535445525346U;
};

}  // namespace yesterself
