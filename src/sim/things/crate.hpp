#pragma once

#include "sim/field.hpp"
#include "sim/forward.hpp"

namespace yesterself {

struct Crate {
  static constexpr KindInfo kInfo{"crate", Mounting::open,
                                  "Carried, dropped and thrown. It stacks, can be stood on when "
                                  "resting or frozen, and stops beams, shots and crawlers."};

  bool timeless = false;

  Fields fields() {
    return {{"timeless", &timeless, Need::optional,
             "Whether each loop starts with it where it last rested before the live self warped."}};
  }
  bool operator==(const Crate&) const = default;
};

}  // namespace yesterself
