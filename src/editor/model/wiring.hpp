#pragma once

#include <cstdint>
#include <span>

#include "sim/blueprint.hpp"

// Wires are how the editor shows signal names: an author need never type one.

namespace yesterself {

enum class Wiring : std::uint8_t {
  made,     ///< The source now drives the other thing.
  joined,   ///< Two sources now share one signal.
  already,  ///< Nothing had to change.
  impossible,
};

bool takesWire(const Kind& kind);

/// Wires two things, whichever end the author began at.
Wiring wireThings(Blueprint& level, ThingId from, ThingId to);
/// Cuts every wire that ends at the thing.
void unwireThing(Blueprint& level, ThingId id);

/// Names the signal of a thing that is about to be added. A source takes up a signal that
/// something waits for, and a door or a lift takes one that drives nothing yet.
void wireNewcomer(const Blueprint& level, Kind& kind);
/// Gives a new name to each signal that is both driven and used among `copies`, if the level
/// still has it.
void renameInnerSignals(const Blueprint& level, std::span<Thing> copies);

}  // namespace yesterself
