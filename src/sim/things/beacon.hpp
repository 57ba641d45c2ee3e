#pragma once

#include "sim/input.hpp"
#include "sim/kind.hpp"

namespace yesterself {

struct Beacon {
  static constexpr KindInfo kInfo{
      .type = "beacon",
      .help = "A click turns it on for a while, if the self has a clear line to it."};

  Signal signal;
  Ticks duration = 3_seconds;

  Fields fields() {
    return {signalField(signal),
            {"seconds", &duration, Need::optional, "How long it stays on.", kDurationRange}};
  }
  bool operator==(const Beacon&) const = default;

  void click(Step& step, ThingId id, SelfId by, Point at) const;
  void sense(Step& step, ThingId id) const;
  bool restless(const Level& level, const World& world, ThingId id) const;
};

bool seesBeacon(const Level& level, const World& world, SelfId self, ThingId beacon);
/// The one that the beacon key or pad button clicks.
std::optional<ThingId> nearestVisibleBeacon(const Level& level, const World& world, SelfId self);
/// A click in the middle of the beacon.
Click clickOn(const Level& level, ThingId beacon);

}  // namespace yesterself
