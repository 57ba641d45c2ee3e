#pragma once

#include <filesystem>

#include "game/context.hpp"
#include "game/play_request.hpp"

// Opens what a command names, or what is dropped on the window. Each pushes its screens, unless
// there is an error among the problems that it returns.

namespace yesterself {

/// A level, or a folder or zip of them.
Problems openToPlay(Context& context, const std::filesystem::path& path);
/// Runs the whole replay first, so that a command can fail before its first frame.
Problems openToWatch(Context& context, const std::filesystem::path& replay);
/// The same for a game that is running. It shows any problem itself.
void watchWhenReady(Context& context, const std::filesystem::path& replay);
/// Shows its tapes. If the player takes them over and wins, that is kept as a replay, and said.
void watchLoops(Context& context, PlayRequest request);
/// A level, a folder, a replay, exported saves, or a zip, which is installed.
Problems openAnything(Context& context, const std::filesystem::path& path);

}  // namespace yesterself
