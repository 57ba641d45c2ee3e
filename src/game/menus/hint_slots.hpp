#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "platform/rect.hpp"

namespace yesterself {

inline constexpr std::size_t kMostHintSlots = 3;

struct HintSlot {
  std::size_t hint = 0;
  Rect area;
};

/// Hint `newest` gets the height that it `needs`, or all that there is. As many of its neighbours
/// as then fit join it, the earlier ones first.
std::vector<HintSlot> hintSlots(std::span<const float> needs, std::size_t newest, Rect area,
                                float gap);

}  // namespace yesterself
