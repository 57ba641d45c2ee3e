#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace yesterself {

/// A whole number with a unit. Different units do not mix without a named conversion.
template <class Unit>
struct Quantity {
  std::int32_t count = 0;

  constexpr Quantity() = default;
  constexpr explicit Quantity(std::int32_t amount) : count(amount) {}

  constexpr auto operator<=>(const Quantity&) const = default;
  constexpr Quantity operator-() const { return Quantity{-count}; }
  constexpr Quantity operator+(Quantity other) const { return Quantity{count + other.count}; }
  constexpr Quantity operator-(Quantity other) const { return Quantity{count - other.count}; }
  constexpr Quantity operator%(Quantity other) const { return Quantity{count % other.count}; }
  constexpr Quantity operator*(std::int32_t factor) const { return Quantity{count * factor}; }
  constexpr Quantity operator/(std::int32_t divisor) const { return Quantity{count / divisor}; }
  constexpr std::int32_t operator/(Quantity other) const { return count / other.count; }
  constexpr Quantity& operator+=(Quantity other) { return *this = *this + other; }
  constexpr Quantity& operator-=(Quantity other) { return *this = *this - other; }
  constexpr Quantity& operator++() { return *this += Quantity{1}; }
  constexpr Quantity& operator--() { return *this -= Quantity{1}; }
};

template <class Unit>
constexpr Quantity<Unit> abs(Quantity<Unit> value) {
  return value.count < 0 ? -value : value;
}

/// -1, 0 or 1.
template <class Unit>
constexpr int sign(Quantity<Unit> value) {
  return static_cast<int>(value.count > 0) - static_cast<int>(value.count < 0);
}

/// value × numerator / denominator without overflow. Rounds toward zero, so it mirrors exactly.
template <class Unit>
constexpr Quantity<Unit> scaled(Quantity<Unit> value, std::int64_t numerator,
                                std::int64_t denominator) {
  return Quantity<Unit>{static_cast<std::int32_t>(value.count * numerator / denominator)};
}

/// A moment or a span of time, in sixtieths of a second.
using Ticks = Quantity<struct TickUnit>;
/// 1/256 px: every position of the simulation, and every speed (per tick).
using Subpixels = Quantity<struct SubpixelUnit>;
/// Pixels of the level, 16 to a tile. Not those of the screen.
using Pixels = Quantity<struct PixelUnit>;
using Tiles = Quantity<struct TileUnit>;
/// Thousandths of a tile a second: a speed as an author wrote it.
using Speed = Quantity<struct SpeedUnit>;

inline constexpr int kTicksPerSecond = 60;
inline constexpr int kSubpixelsPerPixel = 256;
inline constexpr int kPixelsPerTile = 16;
inline constexpr int kTileShift = 12;
inline constexpr Subpixels kTile{1 << kTileShift};
inline constexpr Speed kTilePerSecond{1000};

constexpr Ticks operator""_ticks(unsigned long long count) {
  return Ticks{static_cast<std::int32_t>(count)};
}
constexpr Ticks operator""_seconds(unsigned long long count) {
  return Ticks{static_cast<std::int32_t>(count) * kTicksPerSecond};
}
constexpr Subpixels operator""_sub(unsigned long long count) {
  return Subpixels{static_cast<std::int32_t>(count)};
}
constexpr Subpixels operator""_px(unsigned long long count) {
  return Subpixels{static_cast<std::int32_t>(count) * kSubpixelsPerPixel};
}

constexpr Subpixels toSubpixels(Pixels length) { return 1_px * length.count; }
constexpr Subpixels toSubpixels(Tiles length) { return kTile * length.count; }
constexpr Pixels toPixels(Subpixels length) { return Pixels{length / 1_px}; }

/// The distance that `speed` covers in `time`.
constexpr Subpixels travelled(Speed speed, Ticks time) {
  return scaled(kTile, std::int64_t{speed.count} * time.count,
                std::int64_t{kTilePerSecond.count} * kTicksPerSecond);
}

/// The distance that `speed` covers in a tick, rounded away from zero so that nothing is late.
constexpr Subpixels perTick(Speed speed) {
  return travelled(speed, 1_ticks) + Subpixels{sign(speed)};
}

/// Ids count from 0. Files and players count selves from 1.
enum class SelfId : std::uint8_t {};
/// A thing's place in the level's list.
enum class ThingId : std::uint16_t {};
/// Signals are numbered in the order of their first sources in the level.
enum class SignalId : std::uint16_t {};
/// A crate's or bomb's place in `World::loads`.
enum class LoadId : std::uint16_t {};

template <class Id>
  requires std::is_enum_v<Id>
constexpr std::size_t indexOf(Id id) {
  return static_cast<std::size_t>(id);
}

}  // namespace yesterself
