#pragma once

#include <functional>
#include <optional>

#include "game/play_request.hpp"
#include "timeline/timeline.hpp"
#include "view/camera.hpp"

namespace yesterself {

/// Draws over the room, and under the interface.
using RoomMarks = std::function<void(const Timeline&, const Camera&)>;

/// One frame of play, with the whole level in view. Loops count from 1. With no loop it shows the
/// last that can be reached, and with no tick, where that loop's tapes leave off.
void drawPlayStill(Context& context, const PlayRequest& request, std::optional<int> loop,
                   std::optional<Ticks> tick, const RoomMarks& marks = {});

}  // namespace yesterself
