#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>

#include "sim/every_kind.hpp"

namespace yesterself {

/// The list of kinds. Their hooks are called in this order, so a new one goes at the end.
using Kind = std::variant<Plate, Lever, Button, Beacon, Timer, Door, Gate, Lift, Mover, Scale,
                          Conveyor, Spring, Crumble, Crate, Bomb, Laser, Cannon, Crawler, Stasis,
                          Sign, Slate, Hourglass, Metronome, Pedal, Lamp>;

inline constexpr std::size_t kKindCount = std::variant_size_v<Kind>;

/// Where `K` is in the list of kinds.
template <class K>
inline constexpr std::size_t kKindIndex = []<class... All>(std::variant<All...>*) {
  std::size_t index = 0;
  static_cast<void>((... && (!std::is_same_v<K, All> && ++index != 0)));
  return index;
}(static_cast<Kind*>(nullptr));

/// Calls `visit.operator()<K>()` for each kind.
constexpr void forEachKind(auto visit) {
  [&]<class... All>(std::variant<All...>*) {
    (visit.template operator()<All>(), ...);
  }(static_cast<Kind*>(nullptr));
}

/// Anything in a level that is not a tile.
struct Thing {
  Kind kind;
  Tile at;         ///< Its tile; for a larger thing, the top left one.
  std::string id;  ///< A name for plans and tests, or empty.
};

bool operator==(const Thing& a, const Thing& b);

/// One of each kind with its defaults, in the order of the list.
std::span<const Kind> allKinds();
std::optional<Kind> kindNamed(std::string_view type);
const KindInfo& infoOf(const Kind& kind);

/// The kind's own fields, which leaves out `type`, `at` and `id`. They point into `kind`.
Fields fieldsOf(Kind& kind);

TileSize sizeOf(const Kind& kind);
/// The tiles that it takes up at the start of a loop; for a scale, its first pan.
Box boxOf(const Thing& thing);

/// The signal that it drives, or null.
const Signal* signalOf(const Kind& kind);
/// Its `when`, or null if the kind has none.
const Condition* conditionOf(const Kind& kind);

}  // namespace yesterself
