#pragma once

#include "input/controls.hpp"
#include "timeline/inner_clock.hpp"
#include "timeline/timeline.hpp"

namespace yesterself {

/// Held, or tapped since the last frame.
inline bool engaged(const Controls& controls, Action action) {
  return controls.held.has(action) || controls.pressed.has(action);
}

/// Turns the frames of the wall clock into ticks of inner time. In each frame, call `beginFrame`
/// and then at most one of the functions that move time; with none, time stands still.
class Shuttle {
 public:
  void beginFrame(float seconds);

  /// The ticks that are due at `rate`. From a standstill the first is due at once.
  Ticks run(double rate);
  /// The same, at a rate that grows for as long as it is called in every frame.
  Ticks fastForward();
  /// Moves the cursor back. It rests for a moment at the start of a loop, so that nobody slips
  /// into the loop before by accident.
  void rewind(Timeline& timeline);
  /// A single tick in `direction`, and after a moment's hold, more and more of them.
  Ticks nudge(int direction);
  /// Reads as time running at the usual rate, exactly at a tick.
  void pose();
  /// Reads as a rewind at `rate`, for a caller that moves the cursor itself.
  void poseRewind(double rate);

  /// Inner seconds a second, in this frame.
  double rate() const { return moved_ ? clock_.rate() : 0; }
  /// How far to draw from the previous world to the present one.
  float fraction() const {
    return rate() == 0 || gear_ >= Gear::posed ? 1 : static_cast<float>(clock_.fraction());
  }
  bool rewinding() const { return moved_ && (gear_ == Gear::rewind || gear_ == Gear::posedBack); }

 private:
  enum class Gear : std::uint8_t {
    still,
    steady,
    forward,
    rewind,
    nudgeBack,
    nudgeOn,
    posed,
    posedBack
  };

  /// Returns how long it has been in that gear.
  WallTime shift(Gear gear);

  InnerClock clock_;
  WallTime now_{};
  Gear gear_ = Gear::still;
  WallTime shifted_{};
  bool moved_ = false;
};

}  // namespace yesterself
