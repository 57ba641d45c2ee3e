#pragma once

#include <memory>

#include "game/context.hpp"

namespace yesterself {

std::unique_ptr<Screen> creditsScreen(Context& context);

}  // namespace yesterself
