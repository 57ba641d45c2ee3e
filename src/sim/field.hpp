#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "sim/geometry.hpp"
#include "sim/signal.hpp"

namespace yesterself {

enum class SelfKind : std::uint8_t { past, live };

/// How many of the world's ticks a body takes. A stasis field's `rate` is 0.5 or 0.
enum class Pace : std::uint8_t { normal, slowed, frozen };

/// Points at a member of a thing. The type says how it is written: `Ticks` as seconds, `Speed` as
/// tiles a second, `Pace` as 0 or 0.5, other enums by name, and pairs as `[x, y]`.
using FieldValue = std::variant<bool*, int*, Tiles*, Ticks*, std::optional<Ticks>*, Speed*,
                                Velocity*, Tile*, TileSize*, std::vector<Tile>*, Signal*,
                                Condition*, std::string*, Facing*, Direction*, SelfKind*, Pace*>;

enum class Need : std::uint8_t { optional, required };

/// Inclusive, in the `count` of the field's own unit. It bounds each half of a size or a
/// velocity, and the length of a path or a text.
struct Range {
  std::int32_t least = 0;
  std::int32_t most = 0;
};

/// One field of a thing. Loading, saving, the schema, the inspector and the reference all follow
/// from these. An optional field's default is its value in a newly made thing.
struct Field {
  std::string_view name;
  FieldValue value;
  Need need = Need::optional;
  std::string_view help;
  Range range;
};

template <class... Types>
bool fieldIs(const Field& field) {
  return (std::holds_alternative<Types*>(field.value) || ...);
}

/// What a kind of thing describes its fields to.
using Fields = std::vector<Field>;

inline constexpr Range kSideRange{1, kMaxMapSide};
inline constexpr Range kDurationRange{1, kMaxLoopLength.count};
inline constexpr Range kPhaseRange{0, kMaxLoopLength.count};
inline constexpr Range kSignedSpeedRange{-30 * kTilePerSecond.count, 30 * kTilePerSecond.count};

// The fields that several kinds share.

inline Field signalField(Signal& signal) {
  return {"signal", &signal, Need::required, "The signal that it drives."};
}

inline Field whenField(Condition& when, Need need, std::string_view help) {
  return {"when", &when, need, help};
}

inline Field widthField(Tiles& width, Need need = Need::optional) {
  return {"width", &width, need, "Its width in tiles.", kSideRange};
}

inline Field sizeField(TileSize& size, Need need = Need::optional) {
  return {"size", &size, need, "Its width and height in tiles.", kSideRange};
}

inline Field phaseField(Ticks& phase) {
  return {"phase", &phase, Need::optional, "Seconds of its cycle that have passed at the start.",
          kPhaseRange};
}

}  // namespace yesterself
