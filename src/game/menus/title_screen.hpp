#pragma once

#include <filesystem>
#include <functional>
#include <memory>

#include "game/context.hpp"

namespace yesterself {

/// `campaign` is the folder of the worlds.
std::unique_ptr<Screen> titleScreen(Context& context, const std::filesystem::path& campaign,
                                    std::function<void()> openEditor);

}  // namespace yesterself
