#pragma once

#include <functional>
#include <memory>
#include <string>

#include "game/context.hpp"
#include "game/world_map.hpp"

namespace yesterself {

struct StoryPage {
  std::string theme;
  std::string heading;
  std::string text;
  std::string footnote;
  int company = 0;  ///< How many past selves stand with the robot.
  bool dawn = false;
};

/// A line or two of the story. It closes, and calls `then` unless the player went back.
std::unique_ptr<Screen> storyScreen(Context& context, StoryPage page, std::function<void()> then);

/// The last page, with the player's totals, which leads to the credits.
std::unique_ptr<Screen> endingScreen(Context& context, const WorldMap& worldMap,
                                     const MapPack& last);

}  // namespace yesterself
