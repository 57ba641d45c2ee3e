#pragma once

#include <bitset>
#include <optional>
#include <vector>

#include "audio/cue.hpp"
#include "game/play/desk/advice.hpp"
#include "game/play/desk/pointing.hpp"
#include "game/play/guidance/tools.hpp"
#include "game/play/remark.hpp"
#include "game/play/shuttle.hpp"

namespace yesterself {

/// The open timeline: scrubbing, choosing a lane, and the buttons that edit the past.
class Desk {
 public:
  static constexpr Ticks kStretchStep = 30_ticks;

  /// What came of a frame.
  struct Reply {
    std::optional<Cue> cue;
    std::optional<Remark> remark;
    bool closed = false;
    bool changed = false;  ///< The player edited the past, or is about to retake it.
  };

  /// With advice, it opens at the wait to stretch, with that lane chosen.
  Desk(Timeline& timeline, std::optional<Advice> advice, PlayTools tools);

  Reply update(const Controls& controls, const Pointing& pointing, float seconds, Shuttle& shuttle);

  /// With none, a stretch is for every idle tape, and the other edits for the cursor's loop.
  std::optional<SelfId> lane() const { return lane_; }
  LoopId chosenLoop() const { return lane_.value_or(timeline_->loop()); }
  /// The lanes that a stretch would change.
  const std::vector<SelfId>& stretchable() const { return stretchable_; }
  /// Until it has been followed, or the cursor has been moved away.
  const std::optional<Advice>& advice() const { return advice_; }
  /// What the next press of Longer inserts.
  Ticks lengthening() const { return advice_ ? advice_->wanted : kStretchStep; }
  /// The first loop that a stretch has made to fail, once that is known.
  std::optional<LoopId> brokenLoop() const;

  /// Those that are shown, from the left.
  const std::vector<DeskButton>& buttons() const { return buttons_; }
  bool enabled(DeskButton button) const;
  /// The one that a pad would press.
  DeskButton focus() const { return focus_; }
  /// The one to explain: under the mouse, in the pad's focus, or last pressed.
  std::optional<DeskButton> explained() const { return explained_; }

 private:
  using LoopSet = std::bitset<kMaxLoops>;

  void moveCursor(const Controls& controls, const Pointing& pointing, Shuttle& shuttle);
  bool moveChoice(const Controls& controls, const Pointing& pointing);
  std::optional<DeskButton> buttonHeld(const Controls& controls, const Pointing& pointing) const;
  std::optional<DeskButton> buttonPressed(const Controls& controls, const Pointing& pointing) const;
  Reply press(DeskButton button);
  Reply stretch(Ticks by);
  Reply dropWait(const WaitDrag& drag);
  LoopSet failingLoops() const;
  Reply retake();
  Reply close();
  void rehearseNext();
  void rehearseAt(Point place);

  Timeline* timeline_;
  Moment openedAt_;
  bool edited_ = false;
  std::optional<Advice> advice_;
  std::optional<SelfId> lane_;
  std::vector<SelfId> stretchable_;
  std::vector<DeskButton> buttons_;
  DeskButton focus_;
  std::optional<LoopSet> failedBefore_;  ///< Before the latest run of stretches.
  std::optional<DeskButton> explained_;
  std::optional<DeskButton> repeating_;
  float untilRepeat_ = 0;
  Ticks stretched_;  ///< In all, by the latest run of presses.
};

}  // namespace yesterself
