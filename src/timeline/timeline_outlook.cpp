#include <algorithm>
#include <utility>

#include "timeline/timeline.hpp"

namespace yesterself {
namespace {

/// Ticks that take about a fifth of a millisecond, however big the level.
Ticks sliceFor(const Level& level, std::size_t selves) {
  constexpr std::size_t kSliceWeight = 3000;
  constexpr std::size_t kStepWeight = 4;
  return Ticks{
      static_cast<std::int32_t>(kSliceWeight / (kStepWeight + level.things().size() + selves))};
}

}  // namespace

bool Timeline::work() {
  const Ticks slice = sliceFor(level(), tapes().size());
  if (rerunning_) {
    chronicle_.run(slice);
    arriveIfReady();
    return true;
  }

  forecast_.follow(level(), tapes(), world());
  if (needsInquest()) {
    openInquest();
  }
  const LoopRecord& record = chronicle_.record(loop());
  if (!forecast_.complete()) {
    forecast_.extend(level(), tapes(), slice);
  } else if (inquest_ && !inquest_->done()) {
    inquest_->work(level(), tapes(), slice / 2);
  } else if (!chronicle_.complete()) {
    chronicle_.run(slice);
  } else if (lookahead_.busy(record)) {
    lookahead_.work(level(), tapes(), record, slice);
  } else {
    return false;
  }
  return true;
}

void Timeline::finishWork() {
  while (work()) {
  }
}

bool Timeline::failureMatters() const {
  return !rerunning_ && (world().failure || status(loop()).standing == Standing::broken);
}

bool Timeline::needsInquest() const { return !inquest_ && failureMatters(); }

void Timeline::openInquest() {
  const LoopRecord& failed = chronicle_.record(loop());
  const SelfId self = failed.frontier.failure->self;
  std::optional<World> reference;
  for (std::size_t earlier = indexOf(self); earlier < indexOf(loop()); ++earlier) {
    if (const LoopRecord& record = chronicle_.records()[earlier]; record.log.homeAt(self)) {
      reference = record.keyframes.start();
    }
  }
  inquest_.emplace(failed.keyframes.start(), failed.frontier, std::move(reference));
}

const Explanation* Timeline::explanation() const {
  return inquest_ && inquest_->done() && failureMatters() ? &inquest_->explanation() : nullptr;
}

std::optional<Failure> Timeline::failureInSight() const {
  const LoopRecord& record = chronicle_.record(loop());
  if (over(record.frontier) || hasOldFuture()) {
    return record.frontier.failure;
  }
  // The forecast is always fresh, and the look beyond it may be a few ticks old.
  if (forecast_.failure()) {
    return forecast_.failure();
  }
  const Lookahead::Look* look = lookahead_.beyond(record);
  const bool beyondForecast = look != nullptr && look->world.tick > forecast_.reach();
  return beyondForecast ? look->world.failure : std::nullopt;
}

std::optional<Failure> Timeline::paradoxAhead() const {
  const auto failure = failureInSight();
  const bool ahead = failure && failure->kind != FailureKind::dead && failure->tick >= tick();
  return ahead ? failure : std::nullopt;
}

Ticks Timeline::extent() const {
  const LoopRecord& record = chronicle_.record(loop());
  const Lookahead::Look* look = lookahead_.beyond(record);
  Ticks extent = (look == nullptr ? record.frontier : look->world).tick;
  for (std::size_t index = 0; index < tapes().size(); ++index) {
    const auto self = static_cast<SelfId>(index);
    const auto gaps = self <= loop() ? record.log.gaps(self) : std::span<const PaceSpan>{};
    extent = std::max(extent, worldLengthOf(tapes()[index], gaps));
  }
  return extent;
}

std::vector<Lane> Timeline::lanes(Ticks from, Ticks to) const {
  const LoopRecord& record = chronicle_.record(loop());
  const Lookahead::Look* look = lookahead_.beyond(record);
  const auto failure =
      world().failure || record.frontier.failure ? record.frontier.failure : paradoxAhead();
  std::vector<Lane> lanes;
  for (const Tape& tape : tapes()) {
    Lane& lane = lanes.emplace_back(Lane{static_cast<SelfId>(lanes.size())});
    lane.later = lane.self > loop();
    if (!lane.later) {
      record.log.fillGaps(lane, 0_ticks);
      record.log.fill(lane, from, to);
    }
    if (!lane.later && look != nullptr) {
      look->log.fillGaps(lane, record.frontier.tick + 1_ticks);
      look->log.fill(lane, std::max(from, record.frontier.tick), to);
    }
    fillFromTape(lane, tape, from, to);
    if (failure && failure->self == lane.self) {
      lane.failure = failure;
    }
  }
  return lanes;
}

SideRun& Timeline::laterRun() {
  if (!later_) {
    // A loop that cannot be reached yet starts as if nothing had changed since the last that can.
    World start = chronicle_.records().back().keyframes.start();
    while (start.selves.size() < tapes().size()) {
      start = nextLoop(level(), start);
    }
    later_.emplace(chronicle_.sharedLevel(), start);
    laterTapes_.assign(tapes().begin(), tapes().end());
  }
  later_->seek(laterTapes_, tick());
  return *later_;
}

std::vector<SelfOutline> Timeline::laterSelves() {
  std::vector<SelfOutline> outlines;
  if (rerunning_ || !retaking()) {
    return outlines;
  }
  const SideRun& run = laterRun();
  for (std::size_t index = world().selves.size(); index < tapes().size(); ++index) {
    const auto outline = run.outline(static_cast<SelfId>(index));
    if (outline && !tapes()[index].empty()) {
      outlines.push_back(*outline);
    }
  }
  return outlines;
}

void Timeline::rehearse(std::optional<ThingId> barrier) {
  const bool valid = barrier && indexOf(*barrier) < level().things().size() &&
                     (level().is<Door>(*barrier) || level().is<Gate>(*barrier));
  rehearsed_ = valid ? barrier : std::nullopt;
  rehearsal_.reset();
}

std::optional<SelfOutline> Timeline::rehearsal() {
  if (!rehearsed_ || rerunning_) {
    return std::nullopt;
  }
  if (!rehearsal_) {
    rehearsal_.emplace(std::make_shared<const Level>(level().without(*rehearsed_)),
                       chronicle_.record(loop()).keyframes.start());
  }
  rehearsal_->seek(tapes(), tick());
  return rehearsal_->outline(loop());
}

std::size_t Timeline::bytes() const {
  std::size_t total = sizeof(Timeline) + chronicle_.bytes() + playhead_.bytes() + undo_.bytes() +
                      forecast_.bytes() + lookahead_.bytes() + (later_ ? later_->bytes() : 0) +
                      (rehearsal_ ? rehearsal_->bytes() : 0);
  for (const Tape& tape : laterTapes_) {
    total += tape.bytes();
  }
  return total;
}

}  // namespace yesterself
