#pragma once

#include <vector>

#include "timeline/lane.hpp"

namespace yesterself {

/// A time in which a self presses nothing, and after which it does something.
struct Wait {
  SelfId self{};
  Ticks start;
  Ticks end;
};

/// Those long enough to be meant, of a lane that was filled from the tick `from` on.
std::vector<Wait> waitsOf(const Lane& lane, Ticks from);

}  // namespace yesterself
