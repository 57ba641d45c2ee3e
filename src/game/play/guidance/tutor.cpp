#include "game/play/guidance/tutor.hpp"

#include "sim/things/door.hpp"

namespace yesterself {
namespace {

// In seconds of play.
constexpr float kLongTry = 40;
constexpr float kHintStays = 8;
constexpr float kDeliberatePush = 0.4F;

}  // namespace

void Tutor::observe(Timeline& timeline, const Frame& frame) {
  secondsPlayed_ += frame.secondsPlayed;
  const LoopPhase phase = timeline.phase();
  const bool stuck = phase == LoopPhase::outOfLoops;
  struggling_ = struggling_ || stuck || phase == LoopPhase::failed || frame.advised ||
                secondsPlayed_ > kLongTry;
  if (timeline.tapes().size() > 1) {
    reveal(PlayTool::lanes);
  }
  if (frame.advised || stuck) {
    schooling_.tools.add({PlayTool::lanes, PlayTool::timeline});
  }
  if (stuck || timeline.retaking()) {
    reveal(PlayTool::retake);
  }
  if (frame.secondsPlayed > 0 && !frame.reviewing) {
    justMetPastSelf_ = false;
  }
  if (secondsPlayed_ > hintEnds_) {
    hint_.clear();
  }
  rehearseAtBarrier(timeline, frame);
}

bool Tutor::takeFirstWarp() {
  justMetPastSelf_ = !std::exchange(schooling_.hasWarped, true);
  return justMetPastSelf_;
}

void Tutor::showHint(std::string hint) {
  hint_ = std::move(hint);
  hintEnds_ = secondsPlayed_ + kHintStays;
}

void Tutor::rehearseAtBarrier(Timeline& timeline, const Frame& frame) {
  const World& world = timeline.world();
  if (rehearsed_ && timeline.rehearsing() == rehearsed_) {
    const bool opened = timeline.level().is<Door>(*rehearsed_) && world.thing(*rehearsed_).on;
    if (!frame.reviewing && (opened || frame.advised || timeline.loop() != rehearsedIn_)) {
      timeline.rehearse(std::nullopt);
    }
  }
  if (timeline.rehearsing() != rehearsed_) {
    rehearsed_.reset();
  }
  const std::optional<ThingId> barrier = world.live().stoppedBy;
  secondsPushing_ = barrier && !frame.reviewing ? secondsPushing_ + frame.secondsPlayed : 0;
  if (secondsPushing_ > kDeliberatePush && tools().has(PlayTool::rehearse) && !frame.advised &&
      !timeline.rehearsing()) {
    timeline.rehearse(barrier);
    rehearsed_ = barrier;
    rehearsedIn_ = timeline.loop();
  }
}

}  // namespace yesterself
