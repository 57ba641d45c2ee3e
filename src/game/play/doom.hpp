#pragma once

#include <optional>
#include <span>

#include "timeline/timeline.hpp"

namespace yesterself {

/// How the live self would fail in the next loop, were it to play `way` now and were the next self
/// to stand still. `way` ends with a warp. It looks only as far ahead as a frame has time for:
/// about a minute and a half in a level of the usual size.
std::optional<Failure> doomOfWarp(const Timeline& timeline, std::span<const Input> way);

}  // namespace yesterself
