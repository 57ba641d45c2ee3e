#pragma once

#include <optional>

#include "game/play_request.hpp"

namespace yesterself {

/// One frame of play, with the whole level in view. Loops count from 1. With no loop it shows the
/// last that can be reached, and with no tick, where that loop's tapes leave off.
void drawPlayStill(Context& context, const PlayRequest& request, std::optional<int> loop,
                   std::optional<Ticks> tick);

}  // namespace yesterself
