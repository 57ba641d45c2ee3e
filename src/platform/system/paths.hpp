#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace yesterself {

/// Holds `assets`, `levels` and the fonts. It is found from where the program really is, so links
/// and moved installs work. Throws `PlatformError`, naming the places tried, if it is missing.
const std::filesystem::path& dataFolder();

/// The player's own folder for saves, settings and replays, made if need be. Nothing if the system
/// offers none.
std::optional<std::filesystem::path> preferenceFolder();

/// The path in UTF-8, as SDL takes it on every system.
std::string sdlPath(const std::filesystem::path& path);

}  // namespace yesterself
