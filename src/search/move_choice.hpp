#pragma once

#include <span>
#include <vector>

#include "search/move.hpp"

namespace yesterself {

/// The moves worth trying from a stance. It leaves out jumps over plain floor.
std::vector<Move> movesFrom(const Level& level, const Stance& stance,
                            std::span<const ThingId> avoiding);

/// What a move costs beyond its time, so that a route is the plainest that works.
Ticks reluctanceFor(const Move& move, const Self& self);

}  // namespace yesterself
