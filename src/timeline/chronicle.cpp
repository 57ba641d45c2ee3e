#include "timeline/chronicle.hpp"

#include <algorithm>
#include <utility>

#include "timeline/tape_deck.hpp"

namespace yesterself {

Chronicle::Chronicle(std::shared_ptr<const Level> level, Seed seed, std::vector<Tape> tapes)
    : level_(std::move(level)) {
  records_.reserve(kMaxLoops);
  records_.emplace_back(firstLoop(*level_, seed));
  replaceTapes(std::move(tapes));
}

LoopStatus Chronicle::status(LoopId loop) const {
  if (indexOf(loop) >= records_.size()) {
    return {};
  }
  const World& end = record(loop).frontier;
  if (won(end)) {
    return {Standing::won};
  }
  if (end.live().presence == Presence::home) {
    return {Standing::stands, end.failure};
  }
  if (end.failure) {
    return {Standing::broken, end.failure};
  }
  return {tape(loop).warp() ? Standing::unknown : Standing::open};
}

bool Chronicle::hasRoomAfter(LoopId loop) const {
  return static_cast<int>(loop) + 1 < std::min(level_->blueprint().maxLoops, kMaxLoops);
}

bool Chronicle::settled(LoopId loop) const {
  return over(record(loop).frontier) || playedOut(record(loop).frontier, tape(loop));
}

bool Chronicle::leadsOn(LoopId loop) const {
  return record(loop).sequel && over(record(loop).frontier) && !won(record(loop).frontier);
}

bool Chronicle::complete() const {
  return settled(latest()) && (records_.size() == tapes_.size() || !leadsOn(latest()));
}

void Chronicle::run(Ticks budget) {
  if (!settled(latest())) {
    const Ticks stop = records_.back().frontier.tick + budget;
    const Tape& live = tape(latest());
    runUntil(latest(), [&](const World& now) { return now.tick >= stop || playedOut(now, live); });
  }
  if (settled(latest()) && !complete()) {
    records_.emplace_back(World{*records_.back().sequel});
  }
}

void Chronicle::runTo(LoopId loop, Ticks tick) {
  runUntil(loop, [tick](const World& now) { return now.tick >= tick; });
}

template <class Done>
void Chronicle::runUntil(LoopId loop, Done done) {
  LoopRecord& record = records_[indexOf(loop)];
  World& world = record.frontier;
  TapeDeck deck{*level_, tapes_};
  Events events;
  while (!over(world) && !done(world)) {
    events.clear();
    deck.advance(world, &events);
    record.log.observe(*level_, world, events);
    if (!record.sequel && world.live().presence == Presence::home && hasRoomAfter(loop)) {
      record.sequel = nextLoop(*level_, world);
    }
    if (record.keyframes.offer(world)) {
      thinKeyframes();
    }
  }
}

void Chronicle::thinKeyframes() {
  while (true) {
    // Thin where a seek is cheapest, so that the slowest seek stays as quick as it can be.
    const auto seekCost = [](const Keyframes& frames) {
      return frames.interval().count * (frames.start().selves.size() + 1);
    };
    std::size_t total = 0;
    Keyframes* cheapest = nullptr;
    for (LoopRecord& record : records_) {
      total += record.keyframes.bytes();
      if (record.keyframes.canThin() &&
          (cheapest == nullptr || seekCost(record.keyframes) < seekCost(*cheapest))) {
        cheapest = &record.keyframes;
      }
    }
    if (total <= kKeyframeBudget || cheapest == nullptr) {
      return;
    }
    cheapest->thin();
  }
}

void Chronicle::replaceTapes(std::vector<Tape> tapes) {
  tapes.resize(std::clamp<std::size_t>(tapes.size(), 1, kMaxLoops));
  const std::size_t unchanged = std::ranges::mismatch(tapes, tapes_).in1 - tapes.begin();
  tapes_ = std::move(tapes);
  keepRecords(std::min(unchanged + 1, tapes_.size()));
  if (unchanged < records_.size()) {
    records_.back() = LoopRecord{World{records_.back().keyframes.start()}};
  }
}

void Chronicle::addLoop() {
  tapes_.emplace_back();
  run(0_ticks);
}

void Chronicle::dropEmptyLoopsAfter(LoopId loop) {
  while (tapes_.size() > indexOf(loop) + 1 && tapes_.back().empty()) {
    tapes_.pop_back();
  }
  keepRecords(tapes_.size());
}

void Chronicle::forgetAfter(const World& now) {
  keepRecords(now.selves.size());
  LoopRecord& record = records_.back();
  if (record.frontier.tick > now.tick) {
    record.frontier = now;
    record.keyframes.forgetAfter(now.tick);
    record.log.forgetAfter(now.tick);
    record.sequel.reset();
  }
}

void Chronicle::keepRecords(std::size_t count) {
  while (records_.size() > count) {
    records_.pop_back();
  }
}

std::size_t Chronicle::bytes() const {
  std::size_t total = 0;
  for (const Tape& one : tapes_) {
    total += sizeof(Tape) + one.bytes();
  }
  for (const LoopRecord& record : records_) {
    total += record.keyframes.bytes() + record.log.bytes() + bytesOf(record.frontier) +
             (record.sequel ? bytesOf(*record.sequel) : 0);
  }
  return total;
}

}  // namespace yesterself
