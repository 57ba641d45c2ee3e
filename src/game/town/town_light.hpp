#pragma once

#include <string_view>

#include "game/town/town.hpp"
#include "game/town/town_art.hpp"
#include "platform/colour.hpp"
#include "view/pen.hpp"

// The town's pictures are drawn in daylight, and multiplied by the light of the hour.

namespace yesterself {

inline constexpr Colour kLamplight = rgb(0xffcf73);

struct TownLight {
  Colour zenith;
  Colour sky;
  Colour horizon;
  Colour asleep;    ///< On a house whose time has stopped,
  Colour awake;     ///< and on one whose time runs.
  float lamps = 1;  ///< How much lamps count for, from 1 at night to 0 by day.

  Colour on(float wakefulness) const { return mix(asleep, awake, wakefulness); }
};

/// Each district has its world's sky, which blends into the next over the bridge.
TownLight lightAt(const Town& town, float x);

/// `assets/art/NAME.svg` under `light`, with `glass` for its `currentColor`.
void drawInLight(const Pen& pen, std::string_view name, const Rect& area, Colour light,
                 Colour glass = kWhite);
/// The same for what is large and far off. It is never painted finer than at `scale`.
void drawDistant(const Pen& pen, std::string_view name, const Rect& area, Colour light,
                 float scale);
/// `seconds` is how long its time has run.
void drawMovingPart(const Pen& pen, const MovingPart& part, float seconds, Colour colour);

}  // namespace yesterself
