#pragma once

#include <string_view>

#include "ui/ui.hpp"

namespace yesterself {

/// Explains the focused row of a menu, in a pane that it takes off the right of `card`. `body` is
/// rich text.
void drawHelpPane(Ui& ui, Rect& card, std::string_view heading, std::string_view body);

}  // namespace yesterself
