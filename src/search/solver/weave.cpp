#include "search/solver/weave.hpp"

#include <array>
#include <utility>

#include "sim/hasher.hpp"
#include "sim/reach.hpp"
#include "sim/step.hpp"
#include "timeline/tape_deck.hpp"

namespace yesterself::solving {

std::uint64_t gistOf(const World& start) {
  Hasher gist;
  for (const Load& load : start.loads) {
    gist.add(load.kind);
  }
  for (const ThingState& thing : start.things) {
    // What the selves' own weight in the pod switches on says nothing of the loops before.
    gist.add(thing.on && thing.weight == 0);
  }
  return gist.value();
}

Premise::Premise(std::vector<World> loopStarts)
    : starts(std::move(loopStarts)), gist(gistOf(starts.back())) {
  Hasher exact;
  for (const World& start : starts) {
    exact.add(hashOf(start));
  }
  id = exact.value();
}

Weave::Weave(std::shared_ptr<const Premise> premise, std::vector<Strand> strands)
    : premise_(std::move(premise)), worlds_(premise_->starts), strands_(std::move(strands)) {
  strands_.resize(worlds_.size());
}

bool Weave::ended(std::size_t loop) const {
  return loop + 1 < loops() && worlds_[loop].live().presence == Presence::home;
}

bool Weave::needsKeys(std::size_t self) const {
  const Self& inLast = last().selves[self];
  return readsKeyboard(last(), inLast) && inLast.clock == strands_[self].length();
}

bool Weave::abreast(std::size_t self, std::size_t loop) const {
  return !ended(loop) && worlds_[loop].selves[self].clock == last().selves[self].clock;
}

bool Weave::hasStrayed(std::size_t self) const {
  const Self& inLast = last().selves[self];
  for (std::size_t loop = self; loop + 1 < loops(); ++loop) {
    const Point apart = worlds_[loop].selves[self].body.feet - inLast.body.feet;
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
      if (self.clock >= strands_[index].length()) {
        return false;
      }
      inputs[index] = strands_[index].at(self.clock);
    }
  }
  step(level, world, std::span{inputs}.first(world.selves.size()));
  return true;
}

bool Weave::advance(const Level& level) {
  const bool wasOut = last().live().presence == Presence::out;
  tick(level, worlds_.back());
  if (wasOut && last().live().presence == Presence::home && loops() < kMaxLoops) {
    sequel_ = std::make_shared<const World>(nextLoop(level, last()));
  }
  if (last().failure) {
    return false;
  }
  const Ticks until = allHome(last()) ? last().tick + 60_seconds : last().tick;
  for (std::size_t loop = 0; loop + 1 < loops(); ++loop) {
    World& world = worlds_[loop];
    while (!ended(loop) && world.tick < until && tick(level, world)) {
      if (world.failure || (ended(loop) && nextLoop(level, world) != premise_->starts[loop + 1])) {
        return false;
      }
    }
  }
  return true;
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
