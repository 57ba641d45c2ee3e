#include "search/solver/premise.hpp"

#include <algorithm>
#include <bit>
#include <set>

#include "sim/hasher.hpp"

namespace yesterself::solving {

namespace {

bool livesBackwards(const Self& self) { return self.playback.manner == Manner::backwards; }

/// The floors that it stands on, what it handles, and roughly when it is on a pad or stands about.
std::uint64_t gistOfPath(const Level& level, const Journal<Imprint>& path, Ticks length) {
  const auto roughly = [](Ticks time) {
    return std::bit_width(static_cast<unsigned>(time / 40_ticks));
  };
  std::set<std::uint64_t> features;
  Ticks until = length;
  for (const auto* page = path.pageAt(length); page != nullptr; page = page->earlier.get()) {
    const Imprint& at = page->note;
    const Tile tile = tileAt(at.feet - Point{0_sub, kTile / 2});
    const int stay = roughly(until - page->clock);
    if (at.velocity.y == 0_sub && at.feet.y % kTile == 0_sub && !at.climbing) {
      const bool onPad = (level.cell(tile.x, tile.y) & kWeighingCell) != 0;
      features.insert(Hasher{}
                          .add(tile.y, tile.x / (onPad ? 1 : 6), stay > 0,
                               onPad ? roughly(length - until) + 1 : 0, onPad ? stay : 0)
                          .value());
    }
    if (at.worked || (at.burden && at.burden->stage == Imprint::Burden::Stage::landed)) {
      const Tile where = at.worked ? Tile{} : tileAt(at.burden->feet);
      features.insert(Hasher{}.add(at.worked, where.x / 3, where.y).value());
    }
    until = page->clock;
  }
  Hasher gist;
  for (const std::uint64_t feature : features) {
    gist.add(feature);
  }
  return gist.value();
}

}  // namespace

std::uint64_t gistOf(const Level& level, const World& start) {
  Hasher gist;
  for (const Load& load : start.loads) {
    gist.add(load.kind);
  }
  for (const ThingState& thing : start.things) {
    // What the selves' own weight in the pod switches on says nothing of the loops before.
    gist.add(thing.on && thing.weight == 0);
  }
  for (std::size_t index = 0; index < start.selves.size(); ++index) {
    if (const Self& self = start.selves[index]; livesBackwards(self)) {
      gist.add(index, gistOfPath(level, start.memories[index].path, self.playback.origin));
    }
  }
  return gist.value();
}

World startAfter(const Level& level, const World& atWarp) {
  World start = nextLoop(level, atWarp);
  if (!level.all<Lamp>().empty()) {
    start.memories.resize(start.selves.size());
    for (Memory& memory : start.memories) {
      memory.sights = {};
    }
  }
  return start;
}

Premise::Premise(const Level& level, std::vector<World> loopStarts)
    : starts(std::move(loopStarts)), gist(gistOf(level, starts.back())) {
  Hasher all;
  for (const World& start : starts) {
    all.add(hashOf(start));
    exact = exact || std::ranges::any_of(start.selves, livesBackwards);
  }
  id = all.value();
}

}  // namespace yesterself::solving
