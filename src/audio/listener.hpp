#pragma once

#include <optional>
#include <span>
#include <vector>

#include "sim/event.hpp"

namespace yesterself {

/// The stretch of the level that is in view, and whose sounds are the loud ones.
struct Listener {
  Subpixels left;
  Subpixels right;
  std::optional<SelfId> live;  ///< Other selves are softer. With none, all are.
};

struct HeardEvent {
  EventKind kind = EventKind::jumped;
  float gain = 1;
  float pan = 0;
};

/// How one frame's events sound. Of each kind only the loudest is heard: sixteen copies of one
/// sound at one moment would only be that sound, sixteen times too loud.
std::vector<HeardEvent> heardBy(const Listener& listener, std::span<const Event> events);

}  // namespace yesterself
