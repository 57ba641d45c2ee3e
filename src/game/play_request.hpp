#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "game/context.hpp"
#include "sim/blueprint.hpp"
#include "timeline/run.hpp"

namespace yesterself {

/// A level and the loops played in it so far.
struct Attempt {
  Blueprint level;  ///< As it is now, after any reload. Its seed is the one in use.
  std::vector<Tape> tapes;
  Ticks time;                        ///< Of a win: the tick at which the last self got home.
  std::optional<Mismatch> mismatch;  ///< Of a replay that no longer goes as it was recorded.
};

/// What to play, and whom to tell. The play screen saves nothing itself. Any callback may be empty.
struct PlayRequest {
  Blueprint level;
  std::string label;           ///< Above the level's name, such as "2-5". May be empty.
  std::filesystem::path file;  ///< Reloaded whenever it is saved. May be empty.
  std::vector<Tape> tapes;     ///< The loops to resume, or to watch.
  bool watching = false;

  /// At the moment of each win that the player made.
  std::function<void(const Attempt&)> onWin;
  /// When the replay of all loops that follows a win has ended or is skipped. Left empty, the play
  /// screen pops itself.
  std::function<void()> afterWin;
  /// On `pause` or an interruption, to open a menu. `restart` is an edit that can be undone. Left
  /// empty, `pause` pops the play screen and an interruption only stops time.
  std::function<void(std::function<void()> restart)> onPause;
  /// From `Screen::closing`, unless the level stands won.
  std::function<void(const Attempt&)> onLeave;
};

std::unique_ptr<Screen> playScreen(Context& context, PlayRequest request);

}  // namespace yesterself
