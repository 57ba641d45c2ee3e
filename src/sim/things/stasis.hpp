#pragma once

#include "sim/kind.hpp"

namespace yesterself {

struct Stasis {
  static constexpr KindInfo kInfo{
      .type = "stasis",
      .form = Form::zone,
      .mounting = Mounting::any,
      .power = {EventKind::stasisOn, EventKind::stasisOff},
      .help =
          "Stops or slows each self, crate, bomb and crawler whose centre "
          "is inside, while its condition holds."};

  TileSize size{Tiles{2}, Tiles{2}};
  Condition when;
  Pace rate = Pace::frozen;

  Fields fields() {
    return {sizeField(size, Need::required),
            whenField(when, Need::optional, "It works while this holds."),
            {"rate", &rate, Need::optional, "0 stops time inside, and 0.5 halves it."}};
  }
  bool operator==(const Stasis&) const = default;

  static void watch(Step& step);
  static void respond(Step& step);
};

}  // namespace yesterself
