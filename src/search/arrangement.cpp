#include "search/arrangement.hpp"

#include <algorithm>
#include <utility>

#include "sim/hasher.hpp"
#include "timeline/keyframes.hpp"

namespace yesterself {
namespace {

/// A self that is still frozen after this is given up on.
constexpr Ticks kLongestErrand = 120_seconds;

}  // namespace

Arrangement::Arrangement(const Level& level, std::vector<Tape> tapes, World start, int count)
    : tapes_(std::move(tapes)) {
  tapes_.resize(tapes_.size() + count);
  worlds_.push_back(std::move(start));
  while (std::ssize(worlds_) < count) {
    worlds_.push_back(nextLoop(level, worlds_.back()));
  }
}

void Arrangement::write(std::size_t loop, const Route& route) {
  const World& world = worlds_[loop];
  Tape& tape = tapes_[indexOf(world.liveId())];
  const Ticks start = std::max(world.live().clock, tape.length());
  tape.append(start, route);
  writtenUntil_[loop] = start + Ticks{static_cast<int>(route.size())};
}

bool Arrangement::pending() const {
  for (std::size_t loop = 0; loop < worlds_.size(); ++loop) {
    if (worlds_[loop].live().clock < writtenUntil_[loop]) {
      return true;
    }
  }
  return false;
}

bool Arrangement::catchUp(const Level& level) {
  TapeDeck deck{level, tapes_};
  const Ticks deadline = last().tick + kLongestErrand;
  while (pending()) {
    for (World& world : worlds_) {
      deck.advance(world);
      if (world.failure || world.tick > deadline) {
        return false;
      }
    }
  }
  return true;
}

std::vector<Tape> Arrangement::warpedTapes() const {
  std::vector<Tape> tapes = tapes_;
  for (const World& world : worlds_) {
    Tape& tape = tapes[indexOf(world.liveId())];
    tape.append(std::max(world.live().clock, tape.length()), inputAfter({}, {Key::warp}));
  }
  return tapes;
}

std::size_t Arrangement::bytes() const {
  std::size_t total = sizeof(Arrangement) + bytesOf(last()) * worlds_.size();
  for (const Tape& tape : tapes_) {
    total += sizeof(Tape) + tape.bytes();
  }
  return total;
}

std::vector<std::uint64_t> factsOf(const Level& level, const World& world) {
  std::vector<std::uint64_t> facts;
  const auto note = [&](auto... parts) { facts.push_back(Hasher{}.add(parts...).value()); };
  const auto noteBody = [&](char what, std::size_t index, const Body& body, bool carrying) {
    const Tile tile = tileOf(body);
    note(what, index, tile.x, tile.y, carrying);
  };
  for (std::size_t index = 0; index < world.selves.size(); ++index) {
    const Self& self = world.selves[index];
    noteBody('s', index, self.body, self.carrying.has_value());
  }
  for (std::size_t index = 0; index < world.loads.size(); ++index) {
    if (world.loads[index].place == Load::Place::loose) {
      noteBody('l', index, world.loads[index].body, world.loads[index].lit);
    }
  }
  for (const std::span<const ThingId> switches :
       {level.all<Lever>(), level.all<Button>(), level.all<Beacon>(), level.all<Crumble>()}) {
    for (const ThingId id : switches) {
      note('t', id, world.thing(id).on);
    }
  }
  for (const CrawlerState& crawler : world.crawlers) {
    note('c', crawler.thing, crawler.defeated);
  }
  if (!world.blasted.empty()) {
    note('b', world.blasted.size());
  }
  return facts;
}

}  // namespace yesterself
