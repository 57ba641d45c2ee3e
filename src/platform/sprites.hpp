#pragma once

#include <string>
#include <string_view>

#include "platform/image.hpp"

namespace yesterself {

/// `assets/art/NAME.svg`, with `tint` for its `currentColor`. Throws `PlatformError` if there is
/// no such file.
Image spriteImage(std::string_view name, PixelSize size, Colour tint);
Image spriteBand(std::string_view name, Band band, Colour tint);
/// The same for the text of a file, which has a whole `<svg>` tag. Transparent if it is unreadable.
Image svgImage(std::string source, Band band, Colour tint);

/// A white spot that fades from the middle.
Image glowImage(int radius);

}  // namespace yesterself
