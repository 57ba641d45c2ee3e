#include "timeline/outlook.hpp"

#include <algorithm>
#include <utility>

namespace yesterself {

bool Outlook::workNear(Standpoint at, Ticks slice) {
  forecast_.follow(at.level(), at.tapes(), at.world);
  openInquestIfNeeded(at);
  if (!forecast_.complete()) {
    forecast_.extend(at.level(), at.tapes(), slice);
    return true;
  }
  const bool inquiring = inquest_ && !inquest_->done();
  if (inquiring) {
    inquest_->work(at.level(), at.tapes(), slice / 2);
  }
  return inquiring;
}

bool Outlook::workFar(Standpoint at, Ticks slice) {
  const bool busy = lookahead_.busy(at.record());
  if (busy) {
    lookahead_.work(at.level(), at.tapes(), at.record(), slice);
  }
  return busy;
}

void Outlook::openInquestIfNeeded(Standpoint at) {
  if (inquest_ || !at.failed()) {
    return;
  }
  const LoopRecord& failed = at.record();
  const SelfId self = failed.frontier.failure->self;
  std::optional<World> reference;
  for (std::size_t earlier = indexOf(self); earlier < indexOf(at.loop()); ++earlier) {
    if (const LoopRecord& record = at.chronicle.records()[earlier]; record.log.homeAt(self)) {
      reference = record.keyframes.start();
    }
  }
  inquest_.emplace(failed.keyframes.start(), failed.frontier, std::move(reference));
}

const Explanation* Outlook::explanation(Standpoint at) const {
  return inquest_ && inquest_->done() && at.failed() ? &inquest_->explanation() : nullptr;
}

const Explanation* Outlook::explain(Standpoint at) {
  openInquestIfNeeded(at);
  while (inquest_ && !inquest_->done()) {
    inquest_->work(at.level(), at.tapes(), kMaxLoopLength);
  }
  return explanation(at);
}

std::optional<Failure> Outlook::failureInSight(Standpoint at) const {
  const LoopRecord& record = at.record();
  if (over(record.frontier) || at.hasOldFuture()) {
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

std::optional<Failure> Outlook::paradoxAhead(Standpoint at) const {
  const auto failure = failureInSight(at);
  const bool ahead =
      failure && failure->kind != FailureKind::dead && failure->tick >= at.world.tick;
  return ahead ? failure : std::nullopt;
}

Ticks Outlook::extent(Standpoint at) const {
  const LoopRecord& record = at.record();
  const Lookahead::Look* look = lookahead_.beyond(record);
  Ticks extent = (look == nullptr ? record.frontier : look->world).tick;
  for (std::size_t index = 0; index < at.tapes().size(); ++index) {
    const auto self = static_cast<SelfId>(index);
    const auto gaps = self <= at.loop() ? record.log.gaps(self) : std::span<const PaceSpan>{};
    extent = std::max(extent, worldLengthOf(at.tapes()[index], gaps));
  }
  return extent;
}

std::vector<Lane> Outlook::lanes(Standpoint at, Ticks from, Ticks to) const {
  const LoopRecord& record = at.record();
  const Lookahead::Look* look = lookahead_.beyond(record);
  const auto failure =
      at.world.failure || record.frontier.failure ? record.frontier.failure : paradoxAhead(at);
  std::vector<Lane> lanes;
  for (const Tape& tape : at.tapes()) {
    Lane& lane = lanes.emplace_back(Lane{static_cast<SelfId>(lanes.size())});
    lane.later = lane.self > at.loop();
    if (!lane.later) {
      lane.manner = at.world.self(lane.self).playback.manner;
      record.log.fillGaps(lane, 0_ticks);
      record.log.fill(lane, from, to);
    }
    if (!lane.later && look != nullptr) {
      look->log.fillGaps(lane, record.frontier.tick + 1_ticks);
      look->log.fill(lane, std::max(from, record.frontier.tick), to);
    }
    fillFromTape(lane, tape, from,
                 lane.manner == Manner::repeating ? std::min(to, extent(at)) : to);
    if (failure && failure->self == lane.self) {
      lane.failure = failure;
    }
  }
  return lanes;
}

}  // namespace yesterself
