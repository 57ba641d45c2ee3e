#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sim/blueprint.hpp"

// Which theme a level has. A pack's own is written `themes/NAME`, so that a level which has left
// its pack, inside a replay or a link, is still a sound level.
namespace yesterself {

bool isPackTheme(std::string_view theme);

/// Those that the folder brings, each as `themes/NAME`.
std::vector<std::string> packThemesIn(const std::filesystem::path& folder);

/// Says why `theme` is not one. Given the `folder` of its pack, a bare name of one of the pack's
/// own becomes `themes/NAME`, and one that is missing there is a fault too.
std::optional<std::string> settleTheme(std::string& theme,
                                       const std::optional<std::filesystem::path>& folder);

/// What the view knows a theme by: a built-in one's name, or a text that holds the folder of a
/// pack's own and changes when that is saved again.
std::string themeKey(std::string_view theme, const std::filesystem::path& folder);
/// None for a built-in theme.
std::optional<std::filesystem::path> folderOfThemeKey(std::string_view key);

/// The theme of the pack in `folder`, and the keys of all that a level there can name.
LevelHome homeIn(const std::filesystem::path& folder);
/// Its own or else its pack's. Empty if it has none, or has left the pack that brings it.
std::string_view themeKeyOf(const Blueprint& level);

}  // namespace yesterself
