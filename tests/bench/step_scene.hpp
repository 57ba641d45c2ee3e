#pragma once

#include <span>
#include <vector>

#include "sim/step.hpp"

namespace yesterself {

/// A level, its first world, and every self's input for every tick.
struct StepScene {
  static constexpr Ticks kLength = 60_seconds;

  Level level;
  World start;
  std::vector<Input> inputs;

  std::span<const Input> inputsAt(Ticks tick) const {
    return std::span{inputs}.subspan(tick.count * start.selves.size(), start.selves.size());
  }
};

/// Eight selves that run and jump without rest in a room of 40 × 23 tiles.
StepScene busyRoom(int crates);

/// Sixteen such selves on a map of 256 × 256, with things of every kind. The deadly ones work
/// out of the selves' reach.
StepScene largestLevel(int things);

// One self on a map of 256 × 256, far from so many of the things that cost most.

StepScene towerOnAMover(int crates);
StepScene cratesOnBelts(int crates);
/// Each has forty shots in flight.
StepScene slowCannons(int cannons);

}  // namespace yesterself
