#pragma once

#include "sim/field.hpp"
#include "sim/forward.hpp"

namespace yesterself {

struct Lever {
  static constexpr KindInfo kInfo{"lever", Mounting::open, "A self flips it with use."};

  Signal signal;
  bool on = false;
  bool timeless = false;

  Fields fields() {
    return {signalField(signal),
            {"on", &on, Need::optional, "Whether it starts on."},
            {"timeless", &timeless, Need::optional,
             "Whether each loop starts with it as it was when the live self last warped."}};
  }
  bool operator==(const Lever&) const = default;
};

void flipLever(Step& step, ThingId lever, SelfId by);
void settleLevers(Step& step);

}  // namespace yesterself
