#pragma once

#include "sim/field.hpp"
#include "sim/forward.hpp"

namespace yesterself {

struct Mover {
  static constexpr KindInfo kInfo{"mover", Mounting::any,
                                  "A platform that goes along a path and back, for ever."};

  std::vector<Tile> path;
  Ticks period = 4_seconds;
  Ticks phase;
  Tiles width{2};

  Fields fields() {
    return {{"path",
             &path,
             Need::required,
             "The tiles that its left end goes through after its start.",
             {1, 64}},
            {"seconds",
             &period,
             Need::required,
             "The time that it takes there and back.",
             {kTicksPerSecond / 2, kMaxLoopLength.count}},
            phaseField(phase),
            widthField(width)};
  }
  bool operator==(const Mover&) const = default;
};

/// The top left corner of the mover at any tick.
Point moverCorner(const Level& level, ThingId mover, Ticks tick);
void moveMovers(Step& step);

}  // namespace yesterself
