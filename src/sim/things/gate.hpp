#pragma once

#include "sim/kind.hpp"

namespace yesterself {

struct Gate {
  static constexpr KindInfo kInfo{.type = "gate",
                                  .form = Form::barrier,
                                  .help = "A wall to one kind of self, and to nothing else."};

  SelfKind pass = SelfKind::past;
  TileSize size{Tiles{1}, Tiles{2}};

  Fields fields() {
    return {{"pass", &pass, Need::required, "The kind of self that it lets through."},
            sizeField(size)};
  }
  bool operator==(const Gate&) const = default;

  bool bars(const World& world, ThingId id, std::optional<SelfId> self) const;
};

}  // namespace yesterself
