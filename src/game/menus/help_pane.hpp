#pragma once

#include <string_view>

#include "game/menus/menu_parts.hpp"

namespace yesterself {

/// Lays `menu` out on a card that leaves room at its right to explain the focused row.
void arrangeWithHelp(const Ui& ui, Menu& menu);
/// `help` is rich text.
void drawWithHelp(Ui& ui, const Menu& menu, std::string_view heading, std::string_view help);

}  // namespace yesterself
