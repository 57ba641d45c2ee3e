#pragma once

#include "sim/kind.hpp"

namespace yesterself {

struct Conveyor {
  static constexpr KindInfo kInfo{
      .type = "conveyor",
      .form = Form::block,
      .mounting = Mounting::any,
      .help = "A wall that carries what stands on it while its condition holds."};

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

  Subpixels carry(const World& world, ThingId id) const;
  bool restless(const Level& level, const World& world, ThingId id) const;
};

}  // namespace yesterself
