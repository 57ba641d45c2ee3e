#include "timeline/side_run.hpp"

#include <utility>

#include "timeline/tape_deck.hpp"

namespace yesterself {
namespace {

constexpr std::size_t kSideRunBudget = std::size_t{400} * 1000;

}  // namespace

SideRun::SideRun(std::shared_ptr<const Level> level, const World& start)
    : level_(std::move(level)), keyframes_(start), world_(start), previous_(start) {}

void SideRun::seek(std::span<const Tape> tapes, Ticks tick) {
  const World& keyframe = keyframes_.before(tick - 1_ticks);
  if (tick < world_.tick || keyframe.tick > world_.tick) {
    world_ = previous_ = keyframe;
  }
  TapeDeck deck{*level_, tapes};
  while (world_.tick < tick && !allHome(world_)) {
    previous_ = world_;
    deck.advance(world_);
    world_.failure.reset();
    if (keyframes_.offer(world_) && keyframes_.bytes() > kSideRunBudget) {
      keyframes_.thin();
    }
  }
}

void SideRun::forgetAfter(Ticks tick) {
  keyframes_.forgetAfter(tick);
  if (world_.tick > tick) {
    world_ = previous_ = keyframes_.before(tick - 1_ticks);
  }
}

std::optional<SelfOutline> SideRun::outline(SelfId id) const {
  if (indexOf(id) >= world_.selves.size() || world_.self(id).presence != Presence::out) {
    return std::nullopt;
  }
  return SelfOutline{id, previous_.self(id), world_.self(id)};
}

std::size_t SideRun::bytes() const { return keyframes_.bytes() + 2 * bytesOf(world_); }

}  // namespace yesterself
