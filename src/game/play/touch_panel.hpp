#pragma once

#include "game/context.hpp"
#include "game/play/play_layout.hpp"
#include "game/play/play_session.hpp"
#include "input/touch_controls.hpp"

// The controls on the screen, for play by touch. There are none while another device is in use.

namespace yesterself {

TouchControls touchControlsFor(const Ui& ui, const PlaySession& session, const PlayLayout& layout);
void drawTouchPanel(Context& context, const PlaySession& session, const PlayLayout& layout);

/// The middle of a beacon that a finger has only just missed, or else the place that it touched.
Point aimedAt(const Level& level, Point touched);

}  // namespace yesterself
