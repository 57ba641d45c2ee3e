#pragma once

#include <string_view>

#include "game/context.hpp"
#include "game/map/islands.hpp"

namespace yesterself {

/// What the map says about the chosen level: its picture, name, story and medals. One that is not
/// open shows only `lockedText`.
void drawLevelCard(Context& context, const Island& island, std::string_view lockedText,
                   const Rect& area);
/// In its place, for a pack with no levels.
void drawEmptyCard(Context& context, const MapPack& pack, const Rect& area);

}  // namespace yesterself
