#pragma once

#include "sim/kind.hpp"

namespace yesterself {

struct Laser {
  static constexpr KindInfo kInfo{.type = "laser",
                                  .mounting = Mounting::any,
                                  .power = {EventKind::laserOn, EventKind::laserOff},
                                  .help =
                                      "A deadly beam while its condition holds, as far as the "
                                      "first wall, closed door or crate."};

  Direction direction = Direction::right;
  Condition when;

  Fields fields() {
    return {{"direction", &direction, Need::required, "The way that it shines."},
            whenField(when, Need::optional, "It shines while this holds.")};
  }
  bool operator==(const Laser&) const = default;

  void harm(Step& step, ThingId id) const;
};

/// Where the beam is, or would be if it were on.
Box beamOf(const Level& level, const World& world, ThingId laser);

}  // namespace yesterself
