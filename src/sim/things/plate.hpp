#pragma once

#include "sim/field.hpp"
#include "sim/forward.hpp"

namespace yesterself {

struct Plate {
  static constexpr KindInfo kInfo{"plate", Mounting::floor,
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
};

/// Adds `weight` to every plate that a body with this outline stands on.
void pressPlates(Step& step, const Box& body, int weight);
void settlePlates(Step& step);

}  // namespace yesterself
