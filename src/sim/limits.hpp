#pragma once

#include <cstddef>

#include "sim/units.hpp"

namespace yesterself {

inline constexpr int kMaxMapSide = 256;
inline constexpr std::size_t kMaxThings = 512;
inline constexpr int kMaxLoops = 16;
inline constexpr Ticks kMaxLoopLength = 3600_seconds;

}  // namespace yesterself
