#pragma once

#include "sim/field.hpp"
#include "sim/forward.hpp"

namespace yesterself {

struct Button {
  static constexpr KindInfo kInfo{"button", Mounting::open,
                                  "A self turns it on for a while with use."};

  Signal signal;
  Ticks duration = 3_seconds;

  Fields fields() {
    return {signalField(signal),
            {"seconds", &duration, Need::optional, "How long it stays on.", kDurationRange}};
  }
  bool operator==(const Button&) const = default;
};

void pressButton(Step& step, ThingId button, SelfId by);
void settleButtons(Step& step);

}  // namespace yesterself
