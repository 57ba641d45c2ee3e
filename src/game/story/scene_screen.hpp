#pragma once

#include <functional>

#include "files/pack/pack.hpp"
#include "game/context.hpp"
#include "game/world_map.hpp"

namespace yesterself {

/// Plays the shots of a scene about the level at `place`, and waits at the last. It then calls
/// `then`, unless the player went back. With no shots it calls it at once.
void showScene(Context& context, const WorldMap& worldMap, MapPlace place, StoryScene scene,
               const std::function<void()>& then);

}  // namespace yesterself
