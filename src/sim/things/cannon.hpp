#pragma once

#include "sim/kind.hpp"

namespace yesterself {

struct Cannon {
  static constexpr KindInfo kInfo{
      .type = "cannon",
      .mounting = Mounting::any,
      .help = "Fires deadly shots while its condition holds. A shot lasts at most ten seconds."};

  Velocity velocity{kTilePerSecond * 6, Speed{}};
  Ticks period = 2_seconds;
  Ticks phase;
  bool arc = false;
  Condition when;

  Fields fields() {
    return {{"velocity", &velocity, Need::required,
             "A shot's speed in tiles a second, rightwards and downwards.", kSignedSpeedRange},
            {"seconds",
             &period,
             Need::required,
             "The time between shots.",
             {kTicksPerSecond / 4, kMaxLoopLength.count}},
            phaseField(phase),
            {"arc", &arc, Need::optional, "Whether shots fall."},
            whenField(when, Need::optional, "It fires while this holds.")};
  }
  bool operator==(const Cannon&) const = default;

  static void act(Step& step);
};

/// Where a shot is `age` after its launch.
Point shotPosition(const Level& level, ThingId cannon, Ticks age);

}  // namespace yesterself
