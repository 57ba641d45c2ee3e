#pragma once

#include "sim/kind.hpp"

namespace yesterself {

struct Plate {
  static constexpr KindInfo kInfo{
      .type = "plate",
      .form = Form::pad,
      .mounting = Mounting::floor,
      .help =
          "On under enough weight. A self, a crate, a bomb and a crawler "
          "weigh 1 each, and weight passes down through a stack."};

  Signal signal;
  int weight = 1;
  Tiles width{1};

  Fields fields() {
    return {signalField(signal),
            {"weight", &weight, Need::optional, "The weight that turns it on.", {1, 99}},
            widthField(width)};
  }
  bool operator==(const Plate&) const = default;

  void sense(Step& step, ThingId id) const;
  Readings read(const Level& level, const World& world, ThingId id) const;
};

}  // namespace yesterself
