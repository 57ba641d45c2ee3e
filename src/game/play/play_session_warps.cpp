// How a loop is brought to its end. The rest of the session is in play_session.cpp.

#include <algorithm>
#include <array>

#include "game/play/doom.hpp"
#include "game/play/play_session.hpp"
#include "game/play/player_keys.hpp"
#include "sim/reach.hpp"
#include "timeline/sliced.hpp"

namespace yesterself {

void PlaySession::warpOrGoHome() {
  forewarned_ = remarks(Remark::Kind::doomedWarp);
  if (timeline_.canWarp()) {
    remark_.reset();
    if (!warnsOfDoom(std::array{inputAfter({}, {Key::warp})})) {
      keys_.keyDown(Key::warp);
      keys_.keyUp(Key::warp);
    }
  } else if (inPod(timeline_.level(), timeline_.world(), timeline_.loop())) {
    say({Remark::Kind::actFirst}, Cue::refuse);
  } else {
    mode_.emplace<Homing>(timeline_);
    keys_.carryOver();
    remark_.reset();
  }
}

void PlaySession::goHome(Homing& way) {
  constexpr double kHomingRate = 3;
  if (way.searching()) {
    if (!sliceFor(kUrgentWork, [&] { return way.search(); }) && way.found()) {
      warnsOfDoom(way.way());
    }
  } else if (!way.found()) {
    hold();
    say({Remark::Kind::noWayHome}, Cue::refuse);
    tutor_.noteSetback();
  } else if (!way.walk(timeline_, shuttle_.run(kHomingRate))) {
    setRunning(true);
  }
}

/// If it does, it stops time, and the next press of `warp` goes through.
bool PlaySession::warnsOfDoom(std::span<const Input> way) {
  const std::optional<Failure> doom = forewarned_ ? std::nullopt : doomOfWarp(timeline_, way);
  if (doom) {
    hold();
    say({.kind = Remark::Kind::doomedWarp, .doom = doom}, Cue::warning);
    tutor_.noteSetback();
  }
  return doom.has_value();
}

void PlaySession::endLoop() {
  if (timeline_.phase() == LoopPhase::won) {
    mode_.emplace<Encore>(timeline_);
    remark_.reset();
    const auto tapes = timeline_.tapesSoFar();
    news_.won = !std::ranges::equal(tapes, lastWin_);
    lastWin_.assign(tapes.begin(), tapes.end());
  } else if (timeline_.phase() == LoopPhase::loopOver && !waiting() && overtime_ >= kWarpSeconds) {
    if (timeline_.tapes().size() == 1 && tutor_.takeFirstWarp()) {
      mode_.emplace<Unwinding>(timeline_);
      news_.cues.push_back(Cue::rewind);
    } else {
      startNextLoop();
    }
  }
}

void PlaySession::unwind(Unwinding& warp, const Controls& controls, float seconds) {
  if (controls.pressed.has(Action::warp) || !warp.update(timeline_, shuttle_, seconds)) {
    startNextLoop();
    carryKeysOver(keys_, controls);
  }
}

void PlaySession::startNextLoop() {
  timeline_.resume();
  setRunning(false);
}

}  // namespace yesterself
