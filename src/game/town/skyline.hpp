#pragma once

#include "game/town/framing.hpp"
#include "game/town/town.hpp"
#include "game/town/town_light.hpp"
#include "platform/canvas.hpp"

namespace yesterself {

/// All that is behind the street: the sky, the hills and the Clock.
void drawTownSkyline(Canvas& canvas, const Town& town, const Framing& framing,
                     const TownLight& light);

}  // namespace yesterself
