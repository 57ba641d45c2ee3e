#pragma once

#include <cstdint>

#include "editor/model/document.hpp"
#include "files/problem.hpp"
#include "sim/level.hpp"
#include "sim/world.hpp"
#include "timeline/sliced.hpp"

namespace yesterself {

enum class SolutionState : std::uint8_t {
  none,
  checking,
  untried,  ///< The level has errors.
  wins,
  broken,
};

/// What `check` would say of the draft's solution and bypasses, were it saved.
struct DraftVerdict {
  SolutionState solution = SolutionState::none;
  int loops = 0;      ///< Of the win.
  Problems problems;  ///< The errors among them are what fails `check`.
};

/// What follows from a draft, worked out once for each change.
struct Review {
  explicit Review(const Blueprint& blueprint);

  Level level;
  World start;
  Problems problems;
};

Sliced<DraftVerdict> verdictOnDraft(LevelDraft draft);

}  // namespace yesterself
