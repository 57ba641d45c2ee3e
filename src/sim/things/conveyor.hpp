#pragma once

#include "sim/field.hpp"
#include "sim/forward.hpp"

namespace yesterself {

struct Conveyor {
  static constexpr KindInfo kInfo{
      "conveyor", Mounting::any,
      "A wall that carries what stands on it while its condition holds."};

  Tiles width{3};
  Speed speed = kTilePerSecond * 3;
  Condition when;

  Fields fields() {
    return {
        widthField(width, Need::required),
        {"speed", &speed, Need::optional, "Tiles a second; negative is left.", kSignedSpeedRange},
        whenField(when, Need::optional, "It runs while this holds.")};
  }
  bool operator==(const Conveyor&) const = default;
};

void settleConveyors(Step& step);

}  // namespace yesterself
