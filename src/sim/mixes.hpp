#pragma once

#include <optional>
#include <string_view>

#include "sim/blueprint.hpp"

namespace yesterself {

/// Something in a level that a thing makes no sense beside.
struct Clash {
  std::string_view with;  ///< A type of thing, or a field of the level.
  std::string_view why;
};

/// Looks only at the level's own fields and the things before this one, so that a pair is reported
/// once.
std::optional<Clash> clashOf(const Blueprint& level, ThingId id);

}  // namespace yesterself
