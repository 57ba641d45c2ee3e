#pragma once

#include <filesystem>

#include "game/context.hpp"

// Opens what a command names, or what is dropped on the window. Each pushes its screens, unless
// there is an error among the problems that it returns.

namespace yesterself {

/// A level, or a folder of them.
Problems openToPlay(Context& context, const std::filesystem::path& path);
Problems openToWatch(Context& context, const std::filesystem::path& replay);
/// A level, a folder or a replay.
Problems openAnything(Context& context, const std::filesystem::path& path);

}  // namespace yesterself
