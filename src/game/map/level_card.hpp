#pragma once

#include <string>
#include <string_view>

#include "game/context.hpp"
#include "game/map/doorsteps.hpp"

namespace yesterself {

/// Its line of the story. What leads up to a level is no longer true once it is won.
std::string lineOf(const Phrasebook& text, const Doorstep& door);
/// What the map says about the chosen level: its picture, name, story and medals. One that is not
/// open shows only `lockedText`.
void drawLevelCard(Context& context, const Doorstep& door, std::string_view lockedText,
                   const Rect& area);
/// In its place, for a pack with no levels.
void drawEmptyCard(Context& context, const MapPack& pack, const Rect& area);

}  // namespace yesterself
