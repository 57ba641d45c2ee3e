#pragma once

#include "sim/kind.hpp"

namespace yesterself {

struct Lift {
  static constexpr KindInfo kInfo{
      .type = "lift",
      .form = Form::platform,
      .mounting = Mounting::any,
      .help =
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

  std::vector<Track> tracks(Tile at) const;
  void move(Step& step, ThingId id) const;
  bool restless(const Level& level, const World& world, ThingId id) const;
  Readings read(const Level& level, const World& world, ThingId id) const;
};

}  // namespace yesterself
