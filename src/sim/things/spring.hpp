#pragma once

#include "sim/field.hpp"
#include "sim/forward.hpp"

namespace yesterself {

struct Spring {
  static constexpr KindInfo kInfo{"spring", Mounting::floor, "Launches what lands or walks on it."};

  Tiles height{5};

  Fields fields() {
    return {{"height", &height, Need::optional, "How many tiles up it launches.", {1, 64}}};
  }
  bool operator==(const Spring&) const = default;
};

/// Launches a body that stands on a spring. `self` names it if it is one.
void bounceOffSprings(Step& step, Body& body, std::optional<SelfId> self);

}  // namespace yesterself
