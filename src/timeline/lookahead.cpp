#include "timeline/lookahead.hpp"

#include <algorithm>
#include <utility>

#include "timeline/manners.hpp"
#include "timeline/tape_deck.hpp"

namespace yesterself {
namespace {

/// While the player moves, a look is out of date at once, so it is not made again every tick.
constexpr Ticks kLookInterval{15};

bool nothingToForesee(const World& world) {
  return world.failure ||
         std::all_of(world.selves.begin(), world.selves.end() - 1,
                     [](const Self& past) { return past.presence != Presence::out; });
}

/// A loop that only the live self can end is looked at this far ahead, and again as time passes.
constexpr Ticks kEndlessHorizon = 20_seconds;
constexpr Ticks kEndlessInterval = 2_seconds;

bool isLongEnough(const Lookahead::Look& look) {
  const World& world = look.world;
  const auto endless = [](const Self& self) {
    return self.presence == Presence::out && waitsOnLiveSelf(self);
  };
  return nothingToForesee(world) ||
         (world.tick >= look.from + kEndlessHorizon && std::ranges::any_of(world.selves, endless));
}

}  // namespace

bool Lookahead::busy(const LoopRecord& record) const {
  if (next_) {
    return true;
  }
  if (nothingToForesee(record.frontier)) {
    return false;
  }
  const Ticks now = record.frontier.tick;
  return !shown_ || now < shown_->from || (outdated_ && now >= shown_->from + kLookInterval) ||
         (!nothingToForesee(shown_->world) && now >= shown_->from + kEndlessInterval);
}

void Lookahead::work(const Level& level, std::span<const Tape> tapes, const LoopRecord& record,
                     Ticks budget) {
  if (!next_) {
    next_ = Look{record.frontier.tick, record.frontier, record.log.sequel(record.frontier)};
    outdated_ = false;
  }
  TapeDeck deck{level, tapes};
  Events events;
  for (; budget > 0_ticks && !isLongEnough(*next_); --budget) {
    events.clear();
    deck.advance(next_->world, Input{}, &events);
    next_->log.observe(level, next_->world, events);
  }
  if (isLongEnough(*next_)) {
    shown_ = std::exchange(next_, std::nullopt);
  }
}

const Lookahead::Look* Lookahead::beyond(const LoopRecord& record) const {
  const bool useful =
      shown_ && shown_->world.tick > record.frontier.tick && !nothingToForesee(record.frontier);
  return useful ? &*shown_ : nullptr;
}

std::size_t Lookahead::bytes() const {
  const auto bytesOfLook = [](const std::optional<Look>& look) {
    return look ? bytesOf(look->world) + look->log.bytes() : 0;
  };
  return bytesOfLook(shown_) + bytesOfLook(next_);
}

}  // namespace yesterself
