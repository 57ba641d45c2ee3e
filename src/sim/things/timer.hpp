#pragma once

#include "sim/kind.hpp"

namespace yesterself {

struct Timer {
  static constexpr KindInfo kInfo{.type = "timer",
                                  .mounting = Mounting::any,
                                  .help = "On for the first part of every cycle, or just once."};

  Signal signal;
  Ticks onFor = 1_seconds;
  std::optional<Ticks> period;
  Ticks phase;

  Fields fields() {
    return {signalField(signal),
            {"on_seconds", &onFor, Need::required, "How long it is on.", kDurationRange},
            {"seconds", &period, Need::optional, "The length of its cycle. Left out, it runs once.",
             kDurationRange},
            phaseField(phase)};
  }
  bool operator==(const Timer&) const = default;

  void sense(Step& step, ThingId id) const;
  bool restless(const Level& level, const World& world, ThingId id) const;
};

/// How far through its cycle the timer is.
Ticks timerClock(const Timer& timer, Ticks tick);

}  // namespace yesterself
