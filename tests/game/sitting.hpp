#pragma once

#include <functional>
#include <vector>

#include "game/play/play_session.hpp"

namespace yesterself {

/// The pod is against the left wall, a plate against the right one, and the core behind a door
/// on the floor above, which a jump from the pod reaches. Walls end every run.
Blueprint twoFloors();
/// The same with spikes for the plate, and no door.
Blueprint spikedFloor();

/// The first loop of `twoFloors`: on the plate from about 1 s until `leaving`, and then home.
Tape holdingUntil(Ticks leaving);
/// Its second: up, through the door at about 1.5 s and 2.7 s, and home with the core.
Tape fetchingTheCore();

/// A player's hands, one frame at a time.
class Hands {
 public:
  explicit Hands(std::function<void(float seconds)> onFrame) : onFrame_(std::move(onFrame)) {}

  Controls controls;
  float frameSeconds = 1.0F / 60;

  /// These take effect in the next frame.
  void down(Action action);
  void up(Action action);

  /// These take frames.
  void frame();
  void pass(float seconds);
  void tap(Action action);
  void tap(Nav nav);
  void hold(Action action, float seconds);
  /// Fails the test if it takes more frames than any machine needs.
  void until(const std::function<bool()>& condition);

 private:
  std::function<void(float)> onFrame_;
};

/// A player at a session.
struct Sitting : Hands {
  explicit Sitting(const Blueprint& level, std::vector<Tape> tapes = {}, bool watching = false);

  void untilPhase(LoopPhase phase);
  void untilLoop(int number);
  /// Runs to the right wall and back to the left one, and warps.
  void runThereAndBack();

  PlaySession session;
  Timeline& timeline = session.timeline();
  Pointing pointing;  ///< For the next frame.
  double speed = 1;
  int wins = 0;
  int encoresEnded = 0;
  std::vector<Cue> cues;
};

}  // namespace yesterself
