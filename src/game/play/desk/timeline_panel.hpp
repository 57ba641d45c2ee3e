#pragma once

#include "game/context.hpp"
#include "game/play/desk/time_axis.hpp"
#include "game/play/play_layout.hpp"
#include "game/play/play_session.hpp"

namespace yesterself {

/// The clock, the ruler, a lane for each self and the cursor.
void drawTimelinePanel(Context& context, const PlaySession& session, const PlayLayout& layout,
                       const TimeAxis& axis, const std::optional<WaitDrag>& drag);

/// The wait whose grip is at this pixel of the open timeline.
std::optional<Wait> waitGripAt(const Ui& ui, const PlaySession& session, const PlayLayout& layout,
                               const TimeAxis& axis, Vec2 pixel);

}  // namespace yesterself
