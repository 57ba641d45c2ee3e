#pragma once

#include "sim/kind.hpp"

namespace yesterself {

struct Door {
  static constexpr KindInfo kInfo{
      .type = "door",
      .form = Form::barrier,
      .power = {EventKind::doorOpened, EventKind::doorShut},
      .help =
          "A wall, except while its condition holds. A body inside when it "
          "shuts is unharmed and may leave. Lying flat it is a bridge."};

  Condition when;
  TileSize size{Tiles{1}, Tiles{2}};

  Fields fields() {
    return {whenField(when, Need::required, "It is open while this holds."), sizeField(size)};
  }
  bool operator==(const Door&) const = default;

  bool bars(const World& world, ThingId id, std::optional<SelfId> self) const;
  Readings read(const Level& level, const World& world, ThingId id) const;
};

}  // namespace yesterself
