#pragma once

#include "sim/field.hpp"
#include "sim/forward.hpp"

namespace yesterself {

struct Door {
  static constexpr KindInfo kInfo{"door", Mounting::open,
                                  "A wall, except while its condition holds. A body inside when it "
                                  "shuts is unharmed and may leave. Lying flat it is a bridge."};

  Condition when;
  TileSize size{Tiles{1}, Tiles{2}};

  Fields fields() {
    return {whenField(when, Need::required, "It is open while this holds."), sizeField(size)};
  }
  bool operator==(const Door&) const = default;
};

void settleDoors(Step& step);

}  // namespace yesterself
