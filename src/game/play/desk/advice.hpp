#pragma once

#include <optional>

#include "timeline/timeline.hpp"

namespace yesterself {

/// A door is shut because a self left its plate too soon, and the stretch that would mend it.
struct Advice {
  ThingId door{};
  ThingId plate{};
  SelfId holder{};
  Ticks seam;    ///< A tick at which the holder stands idle on the plate.
  Ticks wanted;  ///< Enough to keep the door open until a little after it was needed.
};

enum class DoorsAsked : std::uint8_t {
  faced,  ///< The one that the live self has come up against.
  all,
};

/// For the door that caused the failure at the cursor, or else one in the live self's way.
std::optional<Advice> adviceFor(const Timeline& timeline, DoorsAsked asked);

}  // namespace yesterself
