#pragma once

#include "sim/kind.hpp"

namespace yesterself {

struct Button {
  static constexpr KindInfo kInfo{.type = "button",
                                  .help = "A self turns it on for a while with use."};

  Signal signal;
  Ticks duration = 3_seconds;

  Fields fields() {
    return {signalField(signal),
            {"seconds", &duration, Need::optional, "How long it stays on.", kDurationRange}};
  }
  bool operator==(const Button&) const = default;

  void use(Step& step, ThingId id, SelfId by) const;
  void sense(Step& step, ThingId id) const;
  bool restless(const Level& level, const World& world, ThingId id) const;
};

}  // namespace yesterself
