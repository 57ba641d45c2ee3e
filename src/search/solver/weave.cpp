#include "search/solver/weave.hpp"

#include <array>
#include <utility>

#include "sim/reach.hpp"
#include "sim/step.hpp"
#include "timeline/tape_deck.hpp"

namespace yesterself::solving {

Weave::Weave(std::shared_ptr<const Premise> premise, std::vector<Strand> strands)
    : premise_(std::move(premise)), worlds_(premise_->starts), strands_(std::move(strands)) {
  strands_.resize(worlds_.size());
}

bool Weave::ended(std::size_t loop) const {
  return loop + 1 < loops() && worlds_[loop].live().presence == Presence::home;
}

std::size_t Weave::leadingLoop(std::size_t self) const {
  std::size_t loop = loops() - 1;
  while (loop > self &&
         (worlds_[loop].selves[self].playback.manner == Manner::forgotten || ended(loop))) {
    --loop;
  }
  return loop;
}

bool Weave::finished() const {
  for (std::size_t index = 0; index < loops(); ++index) {
    if (self(index).presence != Presence::home) {
      return false;
    }
  }
  return true;
}

bool Weave::needsKeys(std::size_t self) const {
  const World& leading = worlds_[leadingLoop(self)];
  const Self& found = leading.selves[self];
  return readsKeyboard(leading, found) && placeOnTape(found) == strands_[self].length();
}

bool Weave::abreast(std::size_t self, std::size_t loop) const {
  const Self& there = worlds_[loop].selves[self];
  const Self& leading = this->self(self);
  return !ended(loop) && there.clock == leading.clock &&
         there.playback.manner != Manner::forgotten &&
         (there.playback.manner == Manner::backwards) ==
             (leading.playback.manner == Manner::backwards);
}

bool Weave::hasStrayed(std::size_t self) const {
  const Self& leading = this->self(self);
  for (std::size_t loop = self; loop + 1 < loops(); ++loop) {
    const Point apart = worlds_[loop].selves[self].body.feet - leading.body.feet;
    if (abreast(self, loop) && std::max(abs(apart.x), abs(apart.y)) > kTile * 3 / 4) {
      return true;
    }
  }
  return false;
}

bool Weave::inPodThroughout(const Level& level, std::size_t self) const {
  for (std::size_t loop = self; loop < loops(); ++loop) {
    if (abreast(self, loop) && !inPod(level, worlds_[loop], static_cast<SelfId>(self))) {
      return false;
    }
  }
  return true;
}

/// Returns false, and does nothing, if a self would run off the end of its strand.
bool Weave::tick(const Level& level, World& world) const {
  std::array<Input, kMaxLoops> inputs;
  for (std::size_t index = 0; index < world.selves.size(); ++index) {
    const Self& self = world.selves[index];
    if (readsKeyboard(world, self)) {
      if (placeOnTape(self) >= strands_[index].length()) {
        return false;
      }
      inputs[index] = strands_[index].at(placeOnTape(self));
    }
  }
  step(level, world, std::span{inputs}.first(world.selves.size()));
  return true;
}

/// Hands on what a loop's live self has seen so far, for later loops to hold it to.
void Weave::shareSights(std::size_t loop) {
  for (std::size_t later = loop + 1; later < loops() && loop < worlds_[loop].memories.size();
       ++later) {
    worlds_[later].memories[loop].sights = worlds_[loop].memories[loop].sights;
  }
}

bool Weave::bringEarlierLoopsTo(const Level& level, Ticks until) {
  for (std::size_t loop = 0; loop + 1 < loops(); ++loop) {
    World& world = worlds_[loop];
    while (!ended(loop) && world.tick < until && tick(level, world)) {
      const bool hopeless = ended(loop) ? startAfter(level, world) != premise_->starts[loop + 1]
                                        : lapTimeLeft(level, world).value_or(1_ticks) <= 0_ticks;
      if (world.failure || hopeless) {
        return false;
      }
      shareSights(loop);
    }
  }
  return true;
}

bool Weave::advance(const Level& level) {
  if (!bringEarlierLoopsTo(level, last().tick + 1_ticks)) {
    return false;
  }
  const bool wasOut = last().live().presence == Presence::out;
  tick(level, worlds_.back());
  if (wasOut && last().live().presence == Presence::home && loops() < kMaxLoops) {
    sequel_ = std::make_shared<const World>(startAfter(level, last()));
    sequelGist_ = gistOf(level, *sequel_);
  }
  return !last().failure && (!finished() || bringEarlierLoopsTo(level, last().tick + 60_seconds));
}

std::vector<Tape> Weave::tapes() const {
  std::vector<Tape> tapes;
  tapes.reserve(strands_.size());
  for (const Strand& strand : strands_) {
    tapes.push_back(strand.tape());
  }
  return tapes;
}

std::size_t Weave::bytes() const {
  constexpr std::size_t kAllocatorsShare = 100;
  const auto bytesOf = [](const auto&... lists) { return (std::span{lists}.size_bytes() + ...); };
  std::size_t total = sizeof(Weave);
  for (const World& world : worlds_) {
    total += sizeof(World) + kAllocatorsShare +
             bytesOf(world.selves, world.loads, world.crawlers, world.platforms, world.shots,
                     world.things, world.blasted);
  }
  for (const Strand& strand : strands_) {
    total += strand.bytes();
  }
  return total;
}

}  // namespace yesterself::solving
