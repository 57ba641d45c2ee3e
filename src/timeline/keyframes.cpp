#include "timeline/keyframes.hpp"

#include <algorithm>
#include <utility>

#include "timeline/bytes.hpp"

namespace yesterself {

std::size_t bytesOf(const World& world) {
  return sizeof(World) + bytesIn(world.selves) + bytesIn(world.loads) + bytesIn(world.crawlers) +
         bytesIn(world.platforms) + bytesIn(world.shots) + bytesIn(world.things) +
         bytesIn(world.blasted) + bytesIn(world.memories);
}

Keyframes::Keyframes(World start) {
  frames_.push_back(std::move(start));
  recount();
}

const World& Keyframes::before(Ticks tick) const {
  return frames_[std::min<std::size_t>(std::max(tick, 0_ticks) / interval_, frames_.size() - 1)];
}

bool Keyframes::offer(const World& world) {
  const bool due = world.tick == frames_.back().tick + interval_;
  if (due) {
    bytes_ += bytesOf(frames_.emplace_back(world));
  }
  return due;
}

void Keyframes::forgetAfter(Ticks tick) {
  while (frames_.size() > 1 && frames_.back().tick > tick) {
    bytes_ -= bytesOf(frames_.back());
    frames_.pop_back();
  }
}

void Keyframes::thin() {
  interval_ = interval_ * 2;
  std::erase_if(frames_, [this](const World& frame) { return frame.tick % interval_ != 0_ticks; });
  recount();
}

void Keyframes::recount() {
  bytes_ = 0;
  for (const World& frame : frames_) {
    bytes_ += bytesOf(frame);
  }
}

}  // namespace yesterself
