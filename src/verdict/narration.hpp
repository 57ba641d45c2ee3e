#pragma once

#include <optional>
#include <vector>

#include "sim/level.hpp"
#include "timeline/script.hpp"
#include "timeline/sliced.hpp"

namespace yesterself {

/// A win, with a plan for each loop that one has been found for. That loop's tape is its plan's.
struct Narration {
  std::vector<Tape> tapes;
  std::vector<std::optional<Plan>> plans;  ///< One for each tape.
};

/// Retells winning tapes as plans, from where each self stood and what it did there, and then
/// leaves out the steps that the win does not need. A loop that plans cannot say, such as a mimed
/// one, stays as keys. `told` wins at the end of every slice, so the work can be given up at any.
Sliced<Done> narrate(const Level& level, Seed seed, Narration& told);

}  // namespace yesterself
