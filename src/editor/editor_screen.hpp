#pragma once

#include <filesystem>
#include <memory>

#include "game/screen.hpp"

namespace yesterself {

/// The editor, on the level in `file`. With no such file it begins a new level to be saved there,
/// and with an empty path one that is not yet named.
std::unique_ptr<Screen> editorScreen(Context& context, const std::filesystem::path& file);

}  // namespace yesterself
