#pragma once

#include <filesystem>
#include <functional>

#include "game/context.hpp"
#include "game/world_map.hpp"

// An installed pack is its zip, copied whole into the player's folder.

namespace yesterself {

/// It takes the place of any other version of the pack. `then` is given the copy's path in a later
/// frame, unless there is a problem, which is shown.
void installPack(Context& context, const MapPack& pack,
                 std::function<void(const std::filesystem::path&)> then);

bool isInstalled(const Context& context, const MapPack& pack);
/// Its scores are kept.
void askToRemove(Context& context, const MapPack& pack);

/// After one has come, gone or changed. The campaign's map has them all, and any other keeps only
/// those that it had.
WorldMap withInstalledPacksAfresh(Context& context, const WorldMap& worldMap);

}  // namespace yesterself
