#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <span>
#include <variant>
#include <vector>

#include "game/play/desk/desk.hpp"
#include "game/play/encore.hpp"
#include "game/play/guidance/tour.hpp"
#include "game/play/guidance/tutor.hpp"
#include "game/play/homing.hpp"
#include "game/play/unwinding.hpp"

namespace yesterself {

/// One visit to a level: what the player's controls do to its timeline. It draws nothing.
class PlaySession {
 public:
  /// What came of a frame, for the screen to pass on.
  struct News {
    std::vector<Cue> cues;
    bool won = false;  ///< With other tapes than last time.
    bool encoreEnded = false;
  };

  /// Plays on from where the tapes leave off, or if `watching`, shows them from the start.
  PlaySession(const Blueprint& level, std::vector<Tape> tapes, bool watching);
  PlaySession(const PlaySession&) = delete;
  PlaySession& operator=(const PlaySession&) = delete;

  /// `speed` is the player's game speed: 1 is 60 ticks a second.
  News update(const Controls& controls, const Pointing& pointing, float seconds, double speed = 1);

  /// Stops time until the player's next key.
  void hold();
  /// Stops time and opens the timeline, at the wait that `advice` points to if there is one.
  void openDesk(std::optional<Advice> advice = std::nullopt);
  /// Makes this moment look like one of running play, for a picture.
  void pose();
  /// Takes up the keys as they are now, after a menu.
  void resumeWith(const Controls& controls);
  void restart();
  /// Runs the same tapes in a changed level.
  void reload(Blueprint level);

  /// Makes a watched solution stop before each loop, and hurry through its waits.
  void giveTour(Roles roles);
  /// Empty unless that is being done.
  const Roles& tour() const { return tour_; }

  Tutor& tutor() { return tutor_; }
  const Tutor& tutor() const { return tutor_; }
  Timeline& timeline() { return timeline_; }
  const Timeline& timeline() const { return timeline_; }
  const Shuttle& shuttle() const { return shuttle_; }
  /// Each is null unless it has the controls.
  const Desk* desk() const { return std::get_if<Desk>(&mode_); }
  const Homing* homing() const { return std::get_if<Homing>(&mode_); }
  const Encore* encore() const { return std::get_if<Encore>(&mode_); }

  bool unwinding() const { return std::holds_alternative<Unwinding>(mode_); }
  bool watching() const { return watching_; }
  /// Time stands still until a key is pressed.
  bool waiting() const { return std::holds_alternative<Stopped>(mode_) || desk() != nullptr; }
  /// Seconds since the world came to a stop by itself.
  float overtime() const { return overtime_; }
  const std::optional<Remark>& remark() const { return remark_; }
  const std::optional<Advice>& advice() const { return advice_; }
  /// Nothing will change until the player acts.
  bool atRest() const;

 private:
  static constexpr float kWarpSeconds =
      0.45F;  ///< For a warp's effect, before the next loop starts.
  static constexpr std::chrono::milliseconds kUrgentWork{6};

  struct Stopped {};
  struct Running {};
  /// What moves time: nothing, the clock, the open timeline, the walk home, the replay of a win or
  /// the first warp.
  using Mode = std::variant<Stopped, Running, Desk, Homing, Encore, Unwinding>;

  void setRunning(bool running);
  /// The loops are being looked over, and not played.
  bool reviewing() const { return desk() != nullptr || encore() != nullptr || unwinding(); }
  void updateDesk(Desk& open, const Controls& controls, const Pointing& pointing, float seconds);
  void updateEncore(Encore& replay, const Controls& controls, float seconds);
  void editByKey(const Controls& controls);
  void play(const Controls& controls, const Pointing& pointing, double speed);
  void watch(const Controls& controls, double speed);
  bool windTime(const Controls& controls);
  void aim(const Controls& controls, const Pointing& pointing);
  void warpOrGoHome();
  void goHome(Homing& way);
  bool warnsOfDoom(std::span<const Input> way);
  void unwind(Unwinding& warp, const Controls& controls, float seconds);
  void startNextLoop();
  bool remarks(Remark::Kind kind) const { return remark_ && remark_->kind == kind; }
  void playTicks(Ticks count);
  Ticks ticksDue(const Controls& controls, double speed);
  void endLoop();
  void work();
  void say(Remark remark, std::optional<Cue> cue);

  Timeline timeline_;
  Shuttle shuttle_;
  RealKeyboard keys_;
  Mode mode_;
  Tutor tutor_;
  Roles tour_;
  bool forewarned_ = false;  ///< Of the doom of the warp that is being made.

  bool watching_;  ///< Whose tapes these are, in any mode: until an edit, somebody else's.
  bool working_ = true;
  bool warned_ = false;
  float overtime_ = 0;
  float sinceWarp_ = 0;
  std::optional<Remark> remark_;
  float remarkAge_ = 0;
  std::optional<Advice> advice_;
  std::vector<Tape> lastWin_;
  News news_;
};

}  // namespace yesterself
