#pragma once

#include <memory>

#include "game/context.hpp"

namespace yesterself {

/// Changes take effect at once, and are saved as it closes.
std::unique_ptr<Screen> settingsScreen(Context& context);

}  // namespace yesterself
