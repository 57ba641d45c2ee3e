#pragma once

#include <cstdint>
#include <string_view>

#include "game/context.hpp"
#include "game/play/play_layout.hpp"
#include "game/play/play_session.hpp"
#include "game/play/status_line.hpp"
#include "view/camera.hpp"
#include "view/scene.hpp"

namespace yesterself {

/// What `pause` does.
enum class WayOut : std::uint8_t { menu, leave };

/// In a pill in the middle of the top row.
void drawStatus(Ui& ui, const StatusLine& status, const PlayLayout& layout);

/// The level's label and name, the status line, and the count of loops.
void drawTopRow(Context& context, const PlaySession& session, const PlayLayout& layout,
                std::string_view label);

/// Rich text in a pill that hangs from `top`, and keeps inside `scene`.
void drawPromptAt(Ui& ui, std::string_view text, Vec2 top, const Rect& scene);

/// What the live self can do where it stands, with the key for it.
void drawActionPrompt(Context& context, const PlaySession& session, const Scene& scene,
                      const Camera& camera);

/// The keys of time beside the closed timeline, or the tip and the buttons under the open one.
void drawPanelControls(Context& context, const PlaySession& session, const PlayLayout& layout,
                       WayOut wayOut);

}  // namespace yesterself
