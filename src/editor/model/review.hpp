#pragma once

#include <cstdint>

#include "editor/model/document.hpp"
#include "files/problem.hpp"
#include "sim/level.hpp"
#include "sim/world.hpp"
#include "timeline/sliced.hpp"

namespace yesterself {

enum class SolutionState : std::uint8_t { none, checking, wins, overPar, broken };

/// What follows from a draft, worked out once for each change.
struct Review {
  explicit Review(const Blueprint& blueprint);

  Level level;
  World start;
  Problems problems;
};

Sliced<SolutionState> checkSolution(LevelDraft draft);

/// The draft with this win as its solution, and the par to match.
LevelDraft withSolution(LevelDraft draft, std::vector<Tape> tapes);

}  // namespace yesterself
