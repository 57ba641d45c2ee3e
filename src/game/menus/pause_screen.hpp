#pragma once

#include <functional>
#include <memory>

#include "game/context.hpp"
#include "game/world_map.hpp"

namespace yesterself {

/// The level must outlive the screen.
struct PauseOffer {
  const MapLevel& entry;
  std::function<LevelProgress()> record;
  int lastHint = 0;  ///< The number of the one that was last shown in this visit, if any.
  /// Is given a hint's number, from 1, as the menu closes for it to be shown in the room.
  std::function<void(int)> showHint;
  bool onMap = false;  ///< Leaving leads to the world map, and keeps the loops.
  std::function<void()> restart;
  std::function<void()> watchSolution;  ///< Empty if there is none.
};

/// Goes directly over the play screen, which it closes if the player leaves.
std::unique_ptr<Screen> pauseScreen(Context& context, PauseOffer offer);

}  // namespace yesterself
