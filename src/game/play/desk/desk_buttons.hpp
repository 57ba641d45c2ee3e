#pragma once

#include <optional>
#include <span>

#include "game/context.hpp"
#include "game/play/desk/desk.hpp"

// The row of buttons under the open timeline.

namespace yesterself {

std::optional<DeskButton> deskButtonAt(const Ui& ui, const Rect& row, Vec2 pixel,
                                       std::span<const DeskButton> shown = kDeskButtons);
void drawDeskButtons(Context& context, const Desk& desk, bool rehearsing, const Rect& row);

}  // namespace yesterself
