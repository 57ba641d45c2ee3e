#pragma once

#include <memory>

#include "game/context.hpp"

namespace yesterself {

/// The player's saved wins, newest first, to watch or to delete.
std::unique_ptr<Screen> replaysScreen(Context& context);

}  // namespace yesterself
