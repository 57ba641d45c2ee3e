#pragma once

#include <optional>

#include "sim/event.hpp"
#include "timeline/explanation.hpp"

// What made one tick of a self's tape go differently in two loops.

namespace yesterself {

/// A loop just after a tick.
struct Take {
  World world;
  Self before;  ///< The self in question, before that tick.
  Events events;
};

/// An influence on the self that began on the tick just taken.
Influence influenceOf(InfluenceKind kind, const Take& take, SelfId id,
                      std::optional<ThingId> thing);

/// The door or gate that the self ran or jumped into.
std::optional<ThingId> barrierMet(const Level& level, const Take& take, SelfId id);

/// Once a self is off its path, it misses everything that it used to meet. So what is absent
/// counts only on the tick on which the path is left, and what is present counts at any time.
std::optional<Influence> movedDifferently(const Level& level, const Take& now, const Take& former,
                                          SelfId id);

/// Why the self's tape stood still on the tick just taken.
Influence heldBack(const Take& now, SelfId id);
/// What held it back in the former loop, and does not now.
Influence letGo(const Take& now, const Take& former, SelfId id);

/// A pick-up that went differently, though the self was where it had been.
std::optional<Influence> loadedDifferently(const Take& now, const Take& former, SelfId id);

}  // namespace yesterself
