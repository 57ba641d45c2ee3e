#pragma once

#include <memory>

#include "game/context.hpp"

namespace yesterself {

/// Lists every action with its keys or pad buttons, and rebinds them.
std::unique_ptr<Screen> controlsScreen(Context& context);

}  // namespace yesterself
