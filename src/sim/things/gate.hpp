#pragma once

#include "sim/field.hpp"
#include "sim/forward.hpp"

namespace yesterself {

struct Gate {
  static constexpr KindInfo kInfo{"gate", Mounting::open,
                                  "A wall to one kind of self, and to nothing else."};

  SelfKind pass = SelfKind::past;
  TileSize size{Tiles{1}, Tiles{2}};

  Fields fields() {
    return {{"pass", &pass, Need::required, "The kind of self that it lets through."},
            sizeField(size)};
  }
  bool operator==(const Gate&) const = default;
};

}  // namespace yesterself
