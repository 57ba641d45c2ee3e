#pragma once

#include <string>

#include "game/attempt.hpp"
#include "game/context.hpp"

namespace yesterself {

inline constexpr PixelSize kFilmSize{640, 320};

/// The last loop of an attempt, with all its selves together, as the bytes of a GIF. A long one is
/// shown faster. A slice is a frame.
Sliced<std::string> filmOf(Attempt attempt, PixelSize size);

/// Makes that, and hands it to the player: as a download, or else in their folder.
void saveFilm(Context& context, const Attempt& win);

}  // namespace yesterself
