#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "timeline/chronicle.hpp"
#include "timeline/outlines.hpp"
#include "timeline/outlook.hpp"
#include "timeline/playhead.hpp"
#include "timeline/recorder.hpp"
#include "timeline/undo_stack.hpp"

namespace yesterself {

/// How things stand at the cursor.
enum class LoopPhase : std::uint8_t {
  playing,     ///< The live self is out.
  runningOut,  ///< It is home, and others are not. `play` runs on, without reading keys.
  loopOver,    ///< The loop stands, perhaps with a paradox ahead. `resume` starts the next.
  outOfLoops,  ///< All are home without the core, at the level's `max_loops`.
  failed,      ///< `world().failure` stopped time. See `explanation` and `goBack`.
  won,
  rerunning,  ///< The cursor waits for `work` to run loops again. Any seek or undo cancels that.
};

/// Every loop of one attempt at a level, and a cursor in them. The tapes are the truth, and all
/// else is derived from them. Any call is safe in any phase; one that makes no sense does nothing.
///
/// Each frame: `play` or `scrub` the ticks that are due, call `work` until it returns false or a
/// millisecond is up (several, while `rerunning`), and draw.
class Timeline {
 public:
  /// The cursor starts at tick 0 of the first loop; `resume` goes to where the tapes leave off.
  Timeline(std::shared_ptr<const Level> level, Seed seed, std::vector<Tape> tapes = {});

  const Level& level() const { return chronicle_.level(); }
  Seed seed() const { return chronicle_.seed(); }
  /// One a loop, and at least one. The last may be empty.
  std::span<const Tape> tapes() const { return chronicle_.tapes(); }
  /// Those up to the cursor's loop: at a win, its replay.
  std::span<const Tape> tapesSoFar() const { return tapes().first(world().selves.size()); }

  // At the cursor.

  LoopPhase phase() const;
  LoopId loop() const { return world().liveId(); }
  Ticks tick() const { return world().tick; }
  const World& world() const { return playhead_.world(); }
  /// One tick earlier, to interpolate from; the same at tick 0.
  const World& previous() const { return playhead_.previous(); }
  /// Those of the last `kEventMemory`, in order, the same however the cursor got here.
  std::span<const Event> recentEvents() const { return playhead_.recentEvents(); }
  /// Whether the live tape goes on from here, so that playing would cut it.
  bool hasOldFuture() const { return here().hasOldFuture(); }
  /// Whether later loops are being kept, so that playing is a retake.
  bool retaking() const;
  /// Whether a warp would be recorded now.
  bool canWarp() const;

  // Playing. Each takes one tick and cuts off the old future, which `undo` brings back.

  /// Records the player's keys, as `Recorder` does. Taps while frozen are dropped.
  void play(RealKeyboard& keys);
  /// Records `input` as it is. Returns whether the live self took the tick, and so used it.
  bool play(const Input& input);
  /// Goes on to where play continues, once the loops have been run: the first win, just before
  /// the first failure, the end of a tape that has no warp, or else the start of a new loop.
  void resume();

  // Moving. None changes a tape.

  /// Within the cursor's loop, as far as it goes. Past the end of its tape the live self idles.
  void seek(Ticks tick);
  /// Into any loop that can be reached. To retake it, seek and play.
  void seek(LoopId loop, Ticks tick);
  /// Backwards, it passes tick 0 into the loop before, just ahead of its warp. Forwards, it plays
  /// the tapes, and passes the end of a loop into the next if there is one. Returns whether it
  /// moved.
  bool scrub(Ticks by);
  /// From a failure to just before it went wrong.
  void goBack();
  /// The same, but into the loop in which the mistake was made.
  void goBackToCause();

  // Editing. Each can be undone.

  /// Inserts time at the cursor, or removes it if `by` is negative: on every tape that is idle
  /// then, or only on `lane` if it is. The cursor stays if it can, so call `resume` after the last
  /// one. Returns the time really inserted, as no press is ever removed.
  Ticks stretch(Ticks by, std::optional<SelfId> lane = {});
  /// The tapes that a stretch would change.
  std::vector<SelfId> idleLanes(std::optional<SelfId> lane = {});
  /// Then resumes.
  void deleteLoop(LoopId loop);
  /// Deletes every loop.
  void restart();
  bool canUndo() const { return undo_.canUndo(); }
  bool canRedo() const { return undo_.canRedo(); }
  void undo();
  void redo();
  /// Runs the same tapes in another level, and comes back to the cursor if it can.
  void replaceLevel(std::shared_ptr<const Level> level, Seed seed);

  // What is worked out in slices.

  /// Does a fraction of a millisecond's work. Returns whether there is more.
  bool work();
  /// Does all of it.
  void finishWork();

  /// Of the failure at the cursor, or of the one ahead that breaks its loop. Null until `work` has
  /// found it.
  const Explanation* explanation() const {
    return rerunning_ ? nullptr : outlook_.explanation(here());
  }
  /// From the cursor, as of the last `work`.
  const Forecast& forecast() const { return outlook_.forecast(); }
  /// The paradox that this loop is heading for, however far ahead.
  std::optional<Failure> paradoxAhead() const { return outlook_.paradoxAhead(here()); }
  LoopStatus status(LoopId loop) const { return chronicle_.status(loop); }
  /// The last tick of the cursor's loop that is known to matter: the width of the lanes.
  Ticks extent() const { return outlook_.extent(here()); }
  /// One for each tape, with what lies between two ticks.
  std::vector<Lane> lanes(Ticks from = {}, Ticks to = kMaxLoopLength) const {
    return outlook_.lanes(here(), from, to);
  }

  // Outlines, which touch nothing.

  /// In an earlier loop, the later selves as they went before the retake.
  std::vector<SelfOutline> laterSelves();
  /// The self that the pod has just forgotten, as it last went.
  std::optional<SelfOutline> forgottenSelf();
  /// Picks a door or a gate to imagine open, or none.
  void rehearse(std::optional<ThingId> barrier);
  std::optional<ThingId> rehearsing() const { return outlines_.rehearsing(); }
  /// Where the live tape would have led by now, were it open.
  std::optional<SelfOutline> rehearsal();

  /// All the memory that it holds.
  std::size_t bytes() const;

 private:
  /// A tape, and the tick of its own at which a stretch would part it.
  struct Seam {
    SelfId self{};
    Ticks clock;
    Pace pace = Pace::normal;
  };

  Standpoint here() const { return {chronicle_, world()}; }
  Moment cursor() const { return {loop(), tick()}; }
  template <class Write>
  bool record(Write write);
  void cutOldFuture();
  void noteLiveTapeChanged();
  void moveTo(Moment moment);
  void enterLoop(LoopId loop);
  void headFor(std::optional<Moment> moment);
  void arriveIfReady();
  Moment wherePlayContinues();

  std::vector<Seam> seams(std::optional<SelfId> lane);
  Revision revision() const;
  void edit(Revision next);
  void restore(Revision next);

  Chronicle chronicle_;
  Playhead playhead_;
  UndoStack undo_;

  bool rerunning_ = false;
  std::optional<Moment> destination_;  ///< Of a re-run; nothing is wherever play continues.

  Outlook outlook_;
  Outlines outlines_;
};

}  // namespace yesterself
