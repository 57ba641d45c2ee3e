#include "game/menus/hint_slots.hpp"

namespace yesterself {

std::vector<HintSlot> hintSlots(std::span<const float> needs, std::size_t newest, Rect area,
                                float gap) {
  std::size_t first = newest;
  std::size_t end = newest + 1;
  float spare = area.h - needs[newest];
  const auto takes = [&](std::size_t hint) {
    const bool fits = end - first < kMostHintSlots && needs[hint] + gap <= spare;
    spare -= fits ? needs[hint] + gap : 0;
    return fits;
  };
  while (first > 0 && takes(first - 1)) {
    --first;
  }
  while (end < needs.size() && takes(end)) {
    ++end;
  }
  std::vector<HintSlot> slots;
  for (std::size_t hint = first; hint < end; ++hint) {
    slots.push_back({hint, cutTop(area, needs[hint] + spare / static_cast<float>(end - first))});
    cutTop(area, gap);
  }
  return slots;
}

}  // namespace yesterself
