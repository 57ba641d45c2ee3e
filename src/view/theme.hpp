#pragma once

#include <string_view>

#include "files/pack/theme_file.hpp"
#include "files/problem.hpp"
#include "platform/image.hpp"
#include "sim/blueprint.hpp"
#include "view/palette.hpp"

// The pictures of themes. `themeNamed` and `allThemes` are in `palette.hpp`.
namespace yesterself {

/// Its own theme, or else its pack's, or else the first.
const Theme& themeOf(const Blueprint& level);

/// The theme's own, or else any built-in theme's. Null if there is none of that name.
const ThemeProp* propNamed(const Theme& theme, std::string_view name);

/// Warnings that the level will not look as its author meant. They name no file but a theme's.
Problems problemsOfLook(const Blueprint& level);

/// Transparent if there is no picture.
Image imageOf(const ThemePicture& picture, Band band, Colour tint = kWhite);

}  // namespace yesterself
