#pragma once

#include "sim/field.hpp"
#include "sim/forward.hpp"

namespace yesterself {

struct Scale {
  static constexpr KindInfo kInfo{
      "scale", Mounting::any,
      "Two pans on one rope. The heavier sinks, and equal pans return to rest."};

  Tile other;
  Tiles travel{2};
  Tiles width{2};

  Fields fields() {
    return {{"other", &other, Need::required, "The left tile of the second pan."},
            {"travel", &travel, Need::required, "How many tiles a pan can sink.", kSideRange},
            widthField(width)};
  }
  bool operator==(const Scale&) const = default;
};

void moveScales(Step& step);

}  // namespace yesterself
