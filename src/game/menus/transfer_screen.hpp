#pragma once

#include <filesystem>
#include <memory>

#include "game/context.hpp"

namespace yesterself {

/// Exports all saves as one file, and imports such files.
std::unique_ptr<Screen> transferScreen(Context& context);

/// Merges the file into the player's folder, and then says what came of it.
void importSaves(Context& context, const std::filesystem::path& file);

}  // namespace yesterself
