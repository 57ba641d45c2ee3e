#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>

#include "sim/things/beacon.hpp"
#include "sim/things/bomb.hpp"
#include "sim/things/button.hpp"
#include "sim/things/cannon.hpp"
#include "sim/things/conveyor.hpp"
#include "sim/things/crate.hpp"
#include "sim/things/crawler.hpp"
#include "sim/things/crumble.hpp"
#include "sim/things/door.hpp"
#include "sim/things/gate.hpp"
#include "sim/things/laser.hpp"
#include "sim/things/lever.hpp"
#include "sim/things/lift.hpp"
#include "sim/things/mover.hpp"
#include "sim/things/plate.hpp"
#include "sim/things/scale.hpp"
#include "sim/things/sign.hpp"
#include "sim/things/spring.hpp"
#include "sim/things/stasis.hpp"
#include "sim/things/timer.hpp"

namespace yesterself {

/// The list of kinds.
using Kind =
    std::variant<Plate, Lever, Button, Beacon, Timer, Door, Gate, Lift, Mover, Scale, Conveyor,
                 Spring, Crumble, Crate, Bomb, Laser, Cannon, Crawler, Stasis, Sign>;

inline constexpr std::size_t kKindCount = std::variant_size_v<Kind>;

/// Where `K` is in the list of kinds.
template <class K>
inline constexpr std::size_t kKindIndex = []<class... All>(std::variant<All...>*) {
  std::size_t index = 0;
  static_cast<void>((... && (!std::is_same_v<K, All> && ++index != 0)));
  return index;
}(static_cast<Kind*>(nullptr));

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
