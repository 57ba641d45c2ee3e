#include "timeline/playhead.hpp"

#include <algorithm>

#include "timeline/bytes.hpp"

namespace yesterself {
namespace {

constexpr Ticks kNearbyInterval{32};
constexpr std::size_t kMostNearby = 16;
static_assert(kNearbyInterval * (kMostNearby - 1) > kEventMemory);

}  // namespace

Playhead::Playhead(const World& start) { restartFrom(start); }

std::span<const Event> Playhead::recentEvents() const {
  return {std::ranges::lower_bound(events_, world_.tick - kEventMemory, {}, &Event::tick),
          events_.end()};
}

void Playhead::seek(TapeDeck& deck, const Keyframes& keyframes, Ticks tick) {
  const Ticks oldestEvent = std::max(0_ticks, tick - kEventMemory);
  const World& keyframe = keyframes.before(oldestEvent);
  if (oldestEvent < nearby_.front().tick || keyframe.tick > world_.tick) {
    restartFrom(keyframe);
  } else if (tick < world_.tick) {
    backUpTo(tick);
  }

  while (world_.tick < tick && !over(world_)) {
    if (world_.tick + 1_ticks == tick) {
      previous_ = world_;
    }
    deck.advance(world_, &events_);
    if (world_.tick % kNearbyInterval == 0_ticks) {
      nearby_.push_back(world_);
      if (nearby_.size() > kMostNearby) {
        forgetOldest();
      }
    }
  }
}

void Playhead::restartFrom(const World& world) {
  nearby_.assign(1, world);
  world_ = previous_ = world;
  events_.clear();
}

void Playhead::backUpTo(Ticks tick) {
  // A copy of `tick` itself would not do, as the tick before it is needed too.
  while (nearby_.size() > 1 && nearby_.back().tick >= tick) {
    nearby_.pop_back();
  }
  world_ = previous_ = nearby_.back();
  events_.erase(std::ranges::lower_bound(events_, world_.tick, {}, &Event::tick), events_.end());
}

void Playhead::forgetOldest() {
  nearby_.pop_front();
  events_.erase(events_.begin(),
                std::ranges::lower_bound(events_, nearby_.front().tick, {}, &Event::tick));
}

std::size_t Playhead::bytes() const {
  return bytesOf(world_) * (nearby_.size() + 2) + bytesIn(events_);
}

}  // namespace yesterself
