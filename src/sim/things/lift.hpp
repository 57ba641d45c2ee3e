#pragma once

#include "sim/field.hpp"
#include "sim/forward.hpp"

namespace yesterself {

struct Lift {
  static constexpr KindInfo kInfo{
      "lift", Mounting::any,
      "A platform that moves to its far end while its condition holds, and otherwise back."};

  Condition when;
  Tile to;
  Tiles width{2};
  Speed speed = kTilePerSecond * 3;

  Fields fields() {
    return {whenField(when, Need::required, "It moves to its far end while this holds."),
            {"to", &to, Need::required, "Its left tile at the far end."},
            widthField(width),
            {"speed", &speed, Need::optional, "Tiles a second.", {100, kSignedSpeedRange.most}}};
  }
  bool operator==(const Lift&) const = default;
};

void moveLifts(Step& step);
void settleLifts(Step& step);

}  // namespace yesterself
