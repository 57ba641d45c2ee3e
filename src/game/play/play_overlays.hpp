#pragma once

#include <optional>

#include "game/play/play_session.hpp"
#include "view/scene.hpp"

namespace yesterself {

/// Where the live self's load would come to rest, were it dropped or thrown now.
std::optional<Landing> landingOf(const Timeline& timeline, bool thrown);

/// Forecasts of up to `lookAhead`, a failure's two paths, outlines, and what the hints point at.
Overlays overlaysFor(PlaySession& session, const Controls& controls, Ticks lookAhead);

}  // namespace yesterself
