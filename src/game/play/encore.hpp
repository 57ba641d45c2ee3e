#pragma once

#include "game/play/shuttle.hpp"

namespace yesterself {

/// What follows a win: its effect, and then all the loops replayed together.
class Encore {
 public:
  /// The cursor must be at the win.
  explicit Encore(const Timeline& timeline) : won_(timeline.tick()) {}

  void update(Timeline& timeline, Shuttle& shuttle, float seconds);
  /// Leaves the cursor at the win.
  void skip(Timeline& timeline);

  bool replaying() const { return act_ >= Act::replay; }
  bool done() const { return act_ == Act::done; }

 private:
  enum class Act : std::uint8_t { flourish, replay, bow, done };

  void begin(Act act);

  Ticks won_;
  Act act_ = Act::flourish;
  float age_ = 0;
};

}  // namespace yesterself
