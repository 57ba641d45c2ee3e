#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "game/attempt.hpp"
#include "game/context.hpp"
#include "game/play/guidance/tools.hpp"
#include "game/play/guidance/tour.hpp"

namespace yesterself {

/// What to play, and whom to tell. The play screen saves nothing itself. Any callback may be empty.
struct PlayRequest {
  Blueprint level;
  std::string label;           ///< Above the level's name, such as "2-5". May be empty.
  std::filesystem::path file;  ///< Reloaded whenever it is saved. May be empty.
  std::vector<Tape> tapes;     ///< The loops to resume, or to watch.
  bool watching = false;
  Roles tour;  ///< With these, what is watched is shown one loop at a time.
  Schooling schooling;

  /// At the moment of each win that the player made.
  std::function<void(const Attempt&)> onWin;
  /// When the replay of all loops that follows a win has ended or is skipped. Left empty, the play
  /// screen pops itself.
  std::function<void()> afterWin;
  /// On `pause` or an interruption, to open a menu. `restart` is an edit that can be undone. Left
  /// empty, `pause` pops the play screen and an interruption only stops time.
  std::function<void(std::function<void()> restart)> onPause;
  /// At each warp or other change to the finished loops, and on leaving a level that is not won.
  std::function<void(const Attempt&)> onLoops;
  /// Asked after each menu for a hint to show in the room. Empty is none.
  std::function<std::string()> takeHint;
};

std::unique_ptr<Screen> playScreen(Context& context, PlayRequest request);

}  // namespace yesterself
