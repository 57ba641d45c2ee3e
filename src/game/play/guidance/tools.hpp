#pragma once

#include <bitset>
#include <cstdint>
#include <initializer_list>

#include "sim/blueprint.hpp"

namespace yesterself {

/// A part of the play screen that a new player is not shown at first. Its keys work all the same.
enum class PlayTool : std::uint8_t {
  lanes,  ///< With the count of loops, and fast-forward.
  timeline,
  retake,
  slowMotion,
  deleteLoop,  ///< With Redo.
  plots,
  rehearse,
};

class PlayTools {
 public:
  static PlayTools all();

  bool has(PlayTool tool) const { return shown_[indexOf(tool)]; }
  void add(std::initializer_list<PlayTool> tools);

 private:
  std::bitset<indexOf(PlayTool::rehearse) + 1> shown_;
};

/// What the game may take for granted of a player.
struct Schooling {
  PlayTools tools = PlayTools::all();
  bool hasWarped = true;  ///< Has been through a warp into a second loop.
};

/// Works out a `Schooling` from the campaign's levels, in order, as far as the player has got.
class Syllabus {
 public:
  void meet(const Blueprint& level, bool won);
  const Schooling& schooling() const { return schooling_; }

 private:
  Schooling schooling_{PlayTools{}, false};
  int withCompany_ = 0;
};

}  // namespace yesterself
