#pragma once

#include <cstdint>
#include <vector>

#include "sim/step.hpp"

namespace yesterself::solving {

/// The same for two starts of a loop that have the same switches on, the same kinds of load, and
/// selves who live backwards through much the same.
std::uint64_t gistOf(const Level& level, const World& start);

/// `nextLoop`, but for what the selves have seen: a weave shows them that as it goes.
World startAfter(const Level& level, const World& atWarp);

/// A guess at how each loop starts. Keepsakes and timeless things make a loop depend on the end of
/// the one before, which a weave has not yet played; it checks the guess when it gets there.
struct Premise {
  Premise(const Level& level, std::vector<World> loopStarts);

  std::vector<World> starts;
  std::uint64_t id = 0;
  std::uint64_t gist = 0;  ///< Of the last start.
  /// A self lives backwards, so that only the very keys that led here meet it.
  bool exact = false;
};

}  // namespace yesterself::solving
