#include "timeline/timeline.hpp"

#include <algorithm>
#include <utility>

// Playing and moving. Edits are in timeline_edits.cpp.

namespace yesterself {
namespace {

/// Ticks that take about a fifth of a millisecond, however big the level.
Ticks ticksInASlice(const Level& level, std::size_t selves) {
  constexpr std::size_t kSliceWeight = 3000;
  constexpr std::size_t kStepWeight = 4;
  return Ticks{
      static_cast<std::int32_t>(kSliceWeight / (kStepWeight + level.things().size() + selves))};
}

}  // namespace

Timeline::Timeline(std::shared_ptr<const Level> level, Seed seed, std::vector<Tape> tapes)
    : chronicle_(std::move(level), seed, std::move(tapes)),
      playhead_(chronicle_.records().front().keyframes.start()) {}

LoopPhase Timeline::phase() const {
  if (rerunning_) {
    return LoopPhase::rerunning;
  }
  const bool warped = world().live().presence == Presence::home;
  if (!over(world())) {
    return warped ? LoopPhase::runningOut : LoopPhase::playing;
  }
  if (won(world())) {
    return LoopPhase::won;
  }
  if (warped && chronicle_.hasRoomAfter(loop())) {
    return LoopPhase::loopOver;
  }
  return world().failure ? LoopPhase::failed : LoopPhase::outOfLoops;
}

bool Timeline::retaking() const {
  return !std::ranges::all_of(tapes().subspan(world().selves.size()), &Tape::empty);
}

bool Timeline::canWarp() const {
  return phase() == LoopPhase::playing && mayWarp(level(), world(), chronicle_.tape(loop()));
}

void Timeline::play(RealKeyboard& keys) {
  const bool slowed = phase() == LoopPhase::playing && world().live().body.pace == Pace::slowed;
  const bool took = record(
      [&](Tape& tape, Ticks clock) { return Recorder{keys, tape, level(), world()}.read(clock); });
  if (!took && !slowed) {
    keys.carryOver();
  }
}

bool Timeline::play(const Input& input) {
  return record([&](Tape& tape, Ticks clock) {
    tape.append(clock, input);
    return tape.inputAt(clock);
  });
}

template <class Write>
bool Timeline::record(Write write) {
  if (rerunning_ || over(world())) {
    return false;
  }
  if (hasOldFuture()) {
    cutOldFuture();
  }
  const bool takes = readsKeyboard(world(), world().live());
  if (takes) {
    Input written;
    chronicle_.changeFuture(world(),
                            [&](Tape& tape) { written = write(tape, world().live().clock); });
    outlook_.noteRecording();
    if (written != Input{}) {
      noteLiveTapeChanged();
    }
  }
  seek(tick() + 1_ticks);
  return takes;
}

void Timeline::cutOldFuture() {
  if (retaking()) {
    outlines_.keepLaterSelves(here());
  }
  undo_.remember(revision());
  chronicle_.dropEmptyLoopsAfter(loop());
  chronicle_.changeFuture(world(), [&](Tape& tape) { tape.cut(world().live().clock); });
  outlook_.noteTapeCut();
  noteLiveTapeChanged();
}

void Timeline::noteLiveTapeChanged() {
  undo_.forgetRedo();
  outlook_.noteNewKeys();
  outlines_.noteNewKeys(here());
}

void Timeline::resume() { headFor(std::nullopt); }

void Timeline::seek(Ticks tick) { moveTo({loop(), tick}); }

void Timeline::seek(LoopId loop, Ticks tick) {
  if (indexOf(loop) < chronicle_.records().size()) {
    moveTo({loop, tick});
  } else if (indexOf(loop) < tapes().size() && !chronicle_.complete()) {
    headFor(Moment{loop, tick});
  }
}

bool Timeline::scrub(Ticks by) {
  const Moment from = cursor();
  Moment to{loop(), tick() + by};
  // Passing from one loop to another counts as a tick.
  while (to.tick < 0_ticks && indexOf(to.loop) > 0) {
    to.loop = static_cast<LoopId>(indexOf(to.loop) - 1);
    to.tick += *chronicle_.record(to.loop).log.homeAt(to.loop) + 1_ticks;
  }
  if (by > 0_ticks && over(world()) && world().selves.size() < tapes().size()) {
    chronicle_.run(0_ticks);
    if (world().selves.size() < chronicle_.records().size()) {
      to = {static_cast<LoopId>(world().selves.size()), by - 1_ticks};
    }
  }
  if (by != 0_ticks) {
    moveTo(to);
  }
  return cursor() != from;
}

void Timeline::goBack() {
  if (const Explanation* why = rerunning_ ? nullptr : outlook_.explain(here())) {
    seek(why->goBackTo);
  }
}

void Timeline::goBackToCause() {
  if (const Explanation* why = rerunning_ ? nullptr : outlook_.explain(here())) {
    if (why->ownFault) {
      seek(why->failure.self, std::max(0_ticks, *why->diverged - kRunUp));
    } else {
      seek(why->goBackTo);
    }
  }
}

void Timeline::moveTo(Moment moment) {
  rerunning_ = false;
  chronicle_.runTo(moment.loop, moment.tick);
  const LoopRecord& record = chronicle_.record(moment.loop);
  if (moment.loop != loop()) {
    if (moment.loop > loop()) {
      outlines_.forgetLaterSelves();
    }
    enterLoop(moment.loop);
  }
  TapeDeck deck{level(), tapes()};
  playhead_.seek(deck, record.keyframes, std::clamp(moment.tick, 0_ticks, record.frontier.tick));
}

void Timeline::enterLoop(LoopId loop) {
  playhead_ = Playhead{chronicle_.record(loop).keyframes.start()};
  outlook_ = {};
  outlines_.leaveLoop();
}

void Timeline::headFor(std::optional<Moment> moment) {
  // Enough for loops of everyday length, so that an edit shows in the frame that made it.
  constexpr int kSlicesAtOnce = 32;
  rerunning_ = true;
  destination_ = moment;
  arriveIfReady();
  for (int slice = 0; slice < kSlicesAtOnce && rerunning_; ++slice) {
    work();
  }
}

void Timeline::arriveIfReady() {
  if (destination_ && indexOf(destination_->loop) < chronicle_.records().size()) {
    const World& known = chronicle_.record(destination_->loop).frontier;
    if (known.tick >= destination_->tick ||
        (chronicle_.settled(destination_->loop) && !known.failure)) {
      moveTo(*destination_);
    } else if (known.failure) {
      moveTo({destination_->loop, known.failure->tick - kRunUp});
    }
  } else if (chronicle_.complete()) {
    moveTo(wherePlayContinues());
  }
}

Moment Timeline::wherePlayContinues() {
  const LoopId last = chronicle_.latest();
  if (chronicle_.leadsOn(last)) {
    chronicle_.addLoop();
    return {chronicle_.latest(), 0_ticks};
  }
  const LoopRecord& record = chronicle_.record(last);
  Ticks tick = record.frontier.tick;
  if (status(last).standing == Standing::broken) {
    tick = record.frontier.failure->tick - kRunUp;
  }
  if (!chronicle_.tape(last).warp()) {
    tick = std::min(tick, worldLengthOf(chronicle_.tape(last), record.log.gaps(last)));
  }
  return {last, tick};
}

bool Timeline::work() {
  const Ticks slice = ticksInASlice(level(), tapes().size());
  if (rerunning_) {
    chronicle_.run(slice);
    arriveIfReady();
    return true;
  }
  if (outlook_.workNear(here(), slice)) {
    return true;
  }
  if (!chronicle_.complete()) {
    chronicle_.run(slice);
    return true;
  }
  return outlook_.workFar(here(), slice);
}

void Timeline::finishWork() {
  while (work()) {
  }
}

std::vector<SelfOutline> Timeline::laterSelves() {
  return rerunning_ || !retaking() ? std::vector<SelfOutline>{} : outlines_.laterSelves(here());
}

std::optional<SelfOutline> Timeline::forgottenSelf() {
  return rerunning_ ? std::nullopt : outlines_.forgottenSelf(here());
}

void Timeline::rehearse(std::optional<ThingId> barrier) {
  const bool valid = barrier && indexOf(*barrier) < level().things().size() &&
                     level().formOf(*barrier) == Form::barrier;
  outlines_.rehearse(valid ? barrier : std::nullopt);
}

std::optional<SelfOutline> Timeline::rehearsal() {
  return rerunning_ ? std::nullopt : outlines_.rehearsal(here());
}

std::size_t Timeline::bytes() const {
  return sizeof(Timeline) + chronicle_.bytes() + playhead_.bytes() + undo_.bytes() +
         outlook_.bytes() + outlines_.bytes();
}

}  // namespace yesterself
