#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "timeline/sliced.hpp"
#include "timeline/timeline.hpp"

// A solution that is shown one loop at a time.

namespace yesterself {

/// Something that a self does for the win.
struct Deed {
  enum class Kind : std::uint8_t {
    holds,
    works,
    carries,
    bears,
    freezes,
    fetchesCore,
    fades,
    reverses,
    repeats,
    sustains
  };

  Kind kind = Kind::holds;
  std::optional<ThingId> thing;
  bool operator==(const Deed&) const = default;
};

/// For each self, what it is there for. Empty unless a tour is being given.
using Roles = std::vector<std::vector<Deed>>;

/// By what they do in the last loop, in that order.
Sliced<Roles> rolesIn(Blueprint blueprint, std::vector<Tape> tapes);

/// Whether there is nothing new to see at the cursor: all are in a long wait, or the loop's own
/// self is home and a later loop will show the rest.
bool isLull(const Timeline& timeline);

}  // namespace yesterself
