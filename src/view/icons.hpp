#pragma once

#include "platform/canvas.hpp"
#include "sim/blueprint.hpp"
#include "view/palette.hpp"

// Pieces of the game's art on their own, for menus, the timeline and the editor. Each fits `box`.

namespace yesterself {

/// The signal's symbol in its colour.
void drawSignalSymbol(Canvas& canvas, SignalId id, const Rect& box, float opacity = 1);
void drawThingIcon(Canvas& canvas, const Kind& kind, const Rect& box);
void drawTerrainIcon(Canvas& canvas, Terrain terrain, const Theme& theme, const Rect& box);
/// A standing robot. `seconds` makes it blink and its scarf wave.
void drawRobotIcon(Canvas& canvas, SelfId id, SelfKind kind, const Rect& box, float seconds = 0);
/// A small plan of the level on its theme's sky, quick enough to draw many each frame.
void drawThumbnail(Canvas& canvas, const Blueprint& blueprint, const Rect& box);

}  // namespace yesterself
