#include "game/play/shuttle.hpp"

#include <algorithm>

namespace yesterself {
namespace {

constexpr WallTime kRestAtLoopStart{0.5};
constexpr WallTime kNudgeDelay{0.25};

}  // namespace

void Shuttle::beginFrame(float seconds) {
  now_ += WallTime{seconds};
  if (!moved_) {
    clock_ = InnerClock(now_);
    gear_ = Gear::still;
  }
  moved_ = false;
}

WallTime Shuttle::shift(Gear gear) {
  if (gear != gear_) {
    gear_ = gear;
    shifted_ = now_;
  }
  moved_ = true;
  return now_ - shifted_;
}

Ticks Shuttle::run(double rate) {
  if (gear_ == Gear::still) {
    clock_.step(now_, 1_ticks);
  }
  shift(Gear::steady);
  clock_.setRate(now_, rate);
  return std::max(clock_.due(now_), 0_ticks);
}

Ticks Shuttle::fastForward() {
  clock_.setRate(now_, fastForwardRate(shift(Gear::forward)));
  return std::max(clock_.due(now_), 0_ticks);
}

void Shuttle::rewind(Timeline& timeline) {
  const WallTime held = shift(Gear::rewind);
  const bool resting = held < WallTime{};
  clock_.setRate(now_, resting ? 0 : rewindRate(held));
  const Ticks back = std::max(-clock_.due(now_), held == WallTime{} ? 1_ticks : 0_ticks);
  if (resting) {
    return;
  }
  if (timeline.tick() > 0_ticks && back >= timeline.tick()) {
    timeline.seek(0_ticks);
    shifted_ = now_ + kRestAtLoopStart;
  } else if (back > 0_ticks) {
    timeline.scrub(-back);
  }
}

void Shuttle::pose() {
  shift(Gear::posed);
  clock_.setRate(now_, 1);
}

void Shuttle::poseRewind(double rate) {
  shift(Gear::posedBack);
  clock_.setRate(now_, -rate);
}

Ticks Shuttle::nudge(int direction) {
  const WallTime held = shift(direction < 0 ? Gear::nudgeBack : Gear::nudgeOn);
  if (held == WallTime{}) {
    clock_ = InnerClock(now_);
    return Ticks{direction};
  }
  if (held > kNudgeDelay) {
    clock_.setRate(now_, -rewindRate(held - kNudgeDelay) * direction);
  }
  return clock_.due(now_);
}

}  // namespace yesterself
