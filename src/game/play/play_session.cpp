#include "game/play/play_session.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <utility>

#include "game/play/player_keys.hpp"
#include "sim/reach.hpp"
#include "timeline/sliced.hpp"

namespace yesterself {
namespace {

constexpr float kRemarkSeconds = 4;
constexpr float kSettleSeconds = 2.5F;  ///< For any effect to end, once the world has stopped.
constexpr double kLullRate = 6;
constexpr Ticks kRunOutSlice = 2_seconds;
constexpr std::chrono::milliseconds kIdleWork{1};

/// Gentle while the warp's effect plays, and then however long the rest is, soon over.
double runOutRate(float sinceWarp) { return std::min(std::exp2(sinceWarp * 7.0), 4000.0); }

}  // namespace

PlaySession::PlaySession(const Blueprint& level, std::vector<Tape> tapes, bool watching)
    : timeline_(std::make_shared<const Level>(level), level.seed, std::move(tapes)),
      watching_(watching) {
  setRunning(watching);
  if (!watching) {
    timeline_.resume();
  }
}

PlaySession::News PlaySession::update(const Controls& controls, const Pointing& pointing,
                                      float seconds, double speed) {
  shuttle_.beginFrame(seconds);
  remarkAge_ += seconds;
  if (remarkAge_ > kRemarkSeconds) {
    remark_.reset();
  }

  if (Desk* open = std::get_if<Desk>(&mode_)) {
    updateDesk(*open, controls, pointing, seconds);
  } else if (Unwinding* warp = std::get_if<Unwinding>(&mode_)) {
    unwind(*warp, controls, seconds);
  } else if (controls.pressed.has(Action::timeline) || pointing.onPanel) {
    openDesk(pointing.onPanel ? std::nullopt : advice_);
    news_.cues.push_back(Cue::confirm);
  } else {
    editByKey(controls);
    if (windTime(controls)) {
      carryKeysOver(keys_, controls);
    } else if (Encore* replay = std::get_if<Encore>(&mode_)) {
      updateEncore(*replay, controls, seconds);
    } else if (watching_) {
      watch(controls, speed);
    } else {
      play(controls, pointing, speed);
    }
  }

  work();
  tutor_.observe(timeline_, {.secondsPlayed = shuttle_.rate() > 0 ? seconds : 0,
                             .advised = advice_.has_value(),
                             .reviewing = reviewing() || watching_});
  overtime_ = over(timeline_.world()) ? overtime_ + seconds : 0;
  sinceWarp_ = timeline_.phase() == LoopPhase::runningOut && !waiting() ? sinceWarp_ + seconds : 0;
  if (!reviewing() && !watching_ && shuttle_.rate() >= 0) {
    endLoop();
  }
  return std::exchange(news_, {});
}

void PlaySession::setRunning(bool running) {
  if (running) {
    mode_.emplace<Running>();
  } else {
    mode_.emplace<Stopped>();
  }
}

void PlaySession::hold() {
  if (!waiting()) {
    setRunning(false);
  }
}

void PlaySession::openDesk(std::optional<Advice> advice) {
  // Closing the timeline then returns to the win, and not to the middle of its replay.
  if (Encore* replay = std::get_if<Encore>(&mode_)) {
    replay->skip(timeline_);
  }
  tutor_.reveal(PlayTool::lanes);
  tutor_.reveal(PlayTool::timeline);
  mode_.emplace<Desk>(timeline_, advice, tutor_.tools());
  remark_.reset();
}

void PlaySession::giveTour(Roles roles) {
  tour_ = std::move(roles);
  setRunning(watching_ && tour_.empty());
}

void PlaySession::pose() {
  setRunning(true);
  shuttle_.pose();
}

void PlaySession::resumeWith(const Controls& controls) { carryKeysOver(keys_, controls); }

void PlaySession::restart() {
  setRunning(watching_ && tour_.empty());
  if (watching_) {
    timeline_.seek(LoopId{}, 0_ticks);
  } else {
    timeline_.restart();
    tutor_.noteSetback();
    say({Remark::Kind::restarted}, Cue::edit);
  }
}

void PlaySession::reload(Blueprint level) {
  setRunning(false);
  advice_.reset();
  lastWin_.clear();
  const Seed seed = level.seed;
  timeline_.replaceLevel(std::make_shared<const Level>(std::move(level)), seed);
  say({Remark::Kind::reloaded}, Cue::saved);
}

bool PlaySession::atRest() const {
  const bool stopped = over(timeline_.world()) ? overtime_ > kSettleSeconds : waiting();
  return stopped && shuttle_.rate() == 0 && !working_ && (encore() == nullptr || encore()->done());
}

void PlaySession::updateDesk(Desk& open, const Controls& controls, const Pointing& pointing,
                             float seconds) {
  const Desk::Reply reply = open.update(controls, pointing, seconds, shuttle_);
  if (reply.remark) {
    say(*reply.remark, reply.cue);
  } else if (reply.cue) {
    news_.cues.push_back(*reply.cue);
    remark_.reset();
  }
  if (reply.changed) {
    watching_ = false;
    tour_.clear();
  }
  if (reply.closed) {
    setRunning(false);
    carryKeysOver(keys_, controls);
  }
}

void PlaySession::updateEncore(Encore& replay, const Controls& controls, float seconds) {
  if (replay.done()) {
    return;
  }
  if (controls.nav.has(Nav::accept) || controls.nav.has(Nav::back) ||
      controls.pressed.has(Action::warp) || controls.pressed.has(Action::pause) ||
      controls.mouse.left.pressed) {
    replay.skip(timeline_);
  } else {
    replay.update(timeline_, shuttle_, seconds);
  }
  news_.encoreEnded = replay.done();
}

void PlaySession::editByKey(const Controls& controls) {
  using enum Remark::Kind;
  if (controls.pressed.has(Action::restart)) {
    restart();
  } else if (controls.pressed.has(Action::undo) && timeline_.canUndo()) {
    hold();
    timeline_.undo();
    say({undone}, Cue::undo);
  } else if (controls.pressed.has(Action::redo) && timeline_.canRedo()) {
    hold();
    timeline_.redo();
    say({redone}, Cue::redo);
  } else if (controls.pressed.has(Action::undo) || controls.pressed.has(Action::redo)) {
    say({controls.pressed.has(Action::undo) ? nothingToUndo : nothingToRedo}, Cue::refuse);
  }
}

/// Moves through what is already on the tapes, if the player asks to. Returns whether they did.
bool PlaySession::windTime(const Controls& controls) {
  if (controls.pressed.has(Action::rewind) || controls.pressed.has(Action::forward)) {
    news_.cues.push_back(controls.pressed.has(Action::rewind) ? Cue::rewind : Cue::forward);
  }
  const int step = static_cast<int>(controls.repeated.has(Action::stepOn)) -
                   static_cast<int>(controls.repeated.has(Action::stepBack));
  if (engaged(controls, Action::rewind)) {
    hold();
    shuttle_.rewind(timeline_);
  } else if (step != 0) {
    hold();
    timeline_.scrub(Ticks{step});
  } else if (engaged(controls, Action::forward) && waiting() && !watching_ &&
             (timeline_.hasOldFuture() || timeline_.retaking())) {
    timeline_.scrub(shuttle_.fastForward());
  } else {
    return false;
  }
  return true;
}

Ticks PlaySession::ticksDue(const Controls& controls, double speed) {
  if (timeline_.phase() == LoopPhase::runningOut && !watching_) {
    return shuttle_.run(runOutRate(sinceWarp_));
  }
  if (engaged(controls, Action::forward)) {
    return shuttle_.fastForward();
  }
  if (controls.held.has(Action::slow)) {
    return shuttle_.run(kSlowMotionRate);
  }
  return shuttle_.run(!tour_.empty() && isLull(timeline_) ? kLullRate : speed);
}

void PlaySession::watch(const Controls& controls, double speed) {
  if (controls.nav.has(Nav::accept) || controls.pressed.has(Action::jump)) {
    setRunning(waiting());
  }
  const LoopPhase phase = timeline_.phase();
  const bool ended = indexOf(timeline_.loop()) + 1 == timeline_.tapes().size() &&
                     phase == LoopPhase::playing && !timeline_.hasOldFuture();
  if (ended) {
    hold();
  }
  const bool lingering =
      over(timeline_.world()) && (phase != LoopPhase::loopOver || overtime_ < kWarpSeconds);
  if (!lingering && (!waiting() || engaged(controls, Action::forward))) {
    const LoopId before = timeline_.loop();
    timeline_.scrub(ticksDue(controls, speed));
    if (!tour_.empty() && timeline_.loop() != before) {
      timeline_.seek(0_ticks);
      hold();
    }
  }
}

void PlaySession::play(const Controls& controls, const Pointing& pointing, double speed) {
  const LoopPhase phase = timeline_.phase();
  if (phase == LoopPhase::rerunning) {
    carryKeysOver(keys_, controls);
    return;
  }
  feedKeys(keys_, controls);
  if (phase == LoopPhase::playing) {
    aim(controls, pointing);
  }
  if (homing() != nullptr && (keys_.hasFreshPress() || controls.pressed.has(Action::warp))) {
    setRunning(!homing()->searching());
  } else if (controls.pressed.has(Action::warp) && phase == LoopPhase::playing) {
    warpOrGoHome();
  } else if (controls.pressed.has(Action::warp) && phase == LoopPhase::failed) {
    timeline_.goBackToCause();
    hold();
    carryKeysOver(keys_, controls);
    news_.cues.push_back(Cue::rewind);
    return;
  }

  if (Homing* way = std::get_if<Homing>(&mode_)) {
    goHome(*way);
    return;
  }
  // Once the live self is home, any of its keys lets the others run out.
  const bool urged = engaged(controls, Action::forward) || controls.pressed.has(Action::slow) ||
                     (controls.pressed.has(Action::warp) && phase != LoopPhase::playing);
  setRunning(!waiting() || wantsToAct(keys_) || urged);
  if (!waiting() && (phase == LoopPhase::playing || phase == LoopPhase::runningOut)) {
    playTicks(ticksDue(controls, speed));
  }
  if (timeline_.phase() != LoopPhase::playing) {
    carryKeysOver(keys_, controls);
  }
}

void PlaySession::aim(const Controls& controls, const Pointing& pointing) {
  const Level& level = timeline_.level();
  // A click in a level with no beacon is only somebody giving the window the focus.
  if (level.all<Beacon>().empty()) {
    return;
  }
  if (pointing.clicked) {
    keys_.click({toPixels(pointing.clicked->x), toPixels(pointing.clicked->y)});
  } else if (controls.pressed.has(Action::beacon)) {
    if (const auto beacon = nearestVisibleBeacon(level, timeline_.world(), timeline_.loop())) {
      keys_.click(clickOn(level, *beacon));
    } else {
      say({Remark::Kind::noBeacon}, Cue::refuse);
    }
  }
}

void PlaySession::playTicks(Ticks count) {
  if (timeline_.phase() == LoopPhase::runningOut) {
    // On a slow machine the run-out takes longer, rather than its frames.
    const Ticks end = timeline_.tick() + count;
    sliceFor(kUrgentWork, [&] {
      timeline_.seek(std::min(end, timeline_.tick() + kRunOutSlice));
      return timeline_.tick() < end && !over(timeline_.world());
    });
  }
  for (Ticks taken; taken < count && timeline_.phase() == LoopPhase::playing; ++taken) {
    timeline_.play(keys_);
  }
}

void PlaySession::work() {
  working_ = sliceFor(timeline_.phase() == LoopPhase::playing ? kIdleWork : kUrgentWork,
                      [&] { return timeline_.work(); });

  const bool stuck = remarks(Remark::Kind::noWayHome);
  advice_ = reviewing() || watching_ || homing() != nullptr || shuttle_.rewinding()
                ? std::nullopt
                : adviceFor(timeline_, stuck ? DoorsAsked::all : DoorsAsked::faced);
  // Bad news of the way home stays for as long as the player is thinking about it.
  if (stuck || remarks(Remark::Kind::doomedWarp)) {
    if (shuttle_.rewinding()) {
      remark_.reset();
    } else if (waiting()) {
      remarkAge_ = kRemarkSeconds - 1;
    }
  }

  const bool threatened = encore() == nullptr && timeline_.paradoxAhead().has_value();
  if (threatened && !warned_ && shuttle_.rate() > 0 && timeline_.phase() == LoopPhase::playing) {
    news_.cues.push_back(Cue::warning);
  }
  warned_ = threatened;
}

void PlaySession::say(Remark remark, std::optional<Cue> cue) {
  remark_ = remark;
  remarkAge_ = 0;
  if (cue) {
    news_.cues.push_back(*cue);
  }
}

}  // namespace yesterself
