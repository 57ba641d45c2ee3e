#include "game/play/homing.hpp"

namespace yesterself {

Homing::Homing(const Timeline&) {}

bool Homing::search() { return searching_ = false; }

bool Homing::walk(Timeline& timeline, Ticks count) {
  const auto more = [&] { return taken_ < way_.size() && timeline.phase() == LoopPhase::playing; };
  for (Ticks tick; tick < count && more(); ++tick) {
    taken_ += timeline.play(way_[taken_]) ? 1 : 0;
  }
  return more();
}

}  // namespace yesterself
