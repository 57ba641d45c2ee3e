#pragma once

#include <cstdint>
#include <optional>

#include "sim/world.hpp"

namespace yesterself {

/// What the game has to say about something that the player has just done.
struct Remark {
  enum class Kind : std::uint8_t {
    actFirst,
    noWayHome,
    noBeacon,
    restarted,
    undone,
    redone,
    nothingToUndo,
    nothingToRedo,
    stretched,
    nobodyIdle,
    noSlack,
    deleted,
    unreachable,
    reloaded,
    moving,
    doomedWarp,
  };

  Kind kind = Kind::actFirst;
  Ticks amount;                 ///< Of a stretch.
  std::optional<Failure> doom;  ///< Of a warp.
};

}  // namespace yesterself
