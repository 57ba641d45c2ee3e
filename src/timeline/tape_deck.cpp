#include "timeline/tape_deck.hpp"

#include <algorithm>

namespace yesterself {

TapeDeck::TapeDeck(const Level& level, std::span<const Tape> tapes) : level_(&level) {
  for (std::size_t self = 0; self < std::min(tapes.size(), keyboards_.size()); ++self) {
    keyboards_[self] = EmulatedKeyboard{tapes[self]};
  }
}

void TapeDeck::advance(World& world, Events* events) {
  EmulatedKeyboard& live = keyboards_[indexOf(world.liveId())];
  const Self& self = world.live();
  advance(world, readsKeyboard(world, self) ? live.read(self.clock) : Input{}, events);
}

void TapeDeck::advance(World& world, const Input& live, Events* events) {
  const std::size_t pastSelves = indexOf(world.liveId());
  for (std::size_t self = 0; self < pastSelves; ++self) {
    inputs_[self] = keyboards_[self].read(placeOnTape(world.selves[self]));
  }
  inputs_[pastSelves] = live;
  step(*level_, world, std::span{inputs_}.first(pastSelves + 1), events);
}

}  // namespace yesterself
