#pragma once

#include <cstddef>
#include <vector>

namespace yesterself {

/// The memory that a vector holds for its items, for keeping to a budget.
template <class Item>
std::size_t bytesIn(const std::vector<Item>& items) {
  return items.capacity() * sizeof(Item);
}

}  // namespace yesterself
