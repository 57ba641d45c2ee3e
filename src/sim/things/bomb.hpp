#pragma once

#include "sim/field.hpp"
#include "sim/forward.hpp"

namespace yesterself {

struct Bomb {
  static constexpr KindInfo kInfo{"bomb", Mounting::open,
                                  "Carried like a crate, and lit by the first pick-up. Its blast "
                                  "kills, and removes cracked wall, within two tiles."};

  Ticks fuse = 5_seconds;

  Fields fields() {
    return {{"seconds", &fuse, Need::optional, "The length of its fuse.", kDurationRange}};
  }
  bool operator==(const Bomb&) const = default;
};

void burnFuses(Step& step);

}  // namespace yesterself
