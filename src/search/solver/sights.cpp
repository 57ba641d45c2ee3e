#include "search/solver/sights.hpp"

#include <algorithm>

#include "sim/hasher.hpp"
#include "sim/reach.hpp"

namespace yesterself::solving {
namespace {

enum class Subject : std::uint8_t { self, stray, load, creature, platform, switches, loads, all };

std::uint64_t blend(const auto&... values) { return Hasher{}.add(values...).value(); }

bool isSettled(const Body& body) { return body.footing || body.pace == Pace::frozen; }

std::uint64_t whereIsLoad(const Load& load) {
  if (load.place != Load::Place::loose || !isSettled(load.body)) {
    return blend(load.place, load.lit);
  }
  const Tile tile = placeOf(load.body);
  return blend(tile.x, tile.y, load.lit);
}

std::uint64_t whereIsCreature(const CrawlerState& creature) {
  const Tile tile = placeOf(creature.body);
  return creature.defeated ? 0 : blend(tile.x, tile.y, creature.facing, creature.body.pace);
}

std::uint64_t stanceOf(const World& world, const Self& self, Tile tile, Pace pace) {
  const int load = self.carrying ? 1 + static_cast<int>(world.load(*self.carrying).kind) : 0;
  return blend(tile.x, tile.y, load, pace == Pace::frozen);
}

}  // namespace

Impression::Impression(const Ground& ground, const Weave& weave) : weave_(weave) {
  const World& last = weave.last();
  Hasher chapter;
  Hasher selves;
  bool anyHome = false;
  for (std::size_t self = 0; self < weave.loops(); ++self) {
    const bool home = last.selves[self].presence == Presence::home;
    anyHome = anyHome || home;
    strays_ += static_cast<int>(weave.hasStrayed(self));
    chapter.add(home);
    selves.add(whereIs(last, self));
  }
  if (last.coreHolder) {
    const bool back = last.self(*last.coreHolder).presence == Presence::home ||
                      inPod(ground.level, last, *last.coreHolder);
    stage_ = back ? Stage::delivered : Stage::returning;
  }
  odd_ = strays_ > 0 || (anyHome && stage_ != Stage::delivered && !ground.carriesOver);
  chapter.add(last.coreHolder, stage_, odd_, last.blasted.size(), weave.premise()->gist);

  Hasher switches;
  Hasher loads;
  loads.add(weave.premise()->id);
  // What an earlier loop does to things matters only if it can leave them to the next.
  for (std::size_t loop = ground.carriesOver ? 0 : weave.loops() - 1; loop < weave.loops();
       ++loop) {
    for (const ThingState& thing : weave.loop(loop).things) {
      switches.add(thing.weight * 2 + static_cast<int>(thing.on));
    }
    for (const Load& load : weave.loop(loop).loads) {
      loads.add(whereIsLoad(load));
    }
  }
  Hasher traffic;
  for (const CrawlerState& creature : last.crawlers) {
    traffic.add(whereIsCreature(creature));
    loads.add(creature.body.pace == Pace::frozen ? whereIsCreature(creature) : 0,
              creature.defeated);
  }
  for (const Platform& platform : last.platforms) {
    traffic.add(tileOf(platform).x, tileOf(platform).y, platform.gone);
  }
  chapter_ = chapter.value();
  selves_ = selves.value();
  switches_ = switches.value();
  loads_ = loads.value();
  traffic_ = traffic.value();
}

std::uint64_t Impression::digest() const {
  return blend(chapter_, selves_, switches_, loads_, traffic_);
}

Ticks Impression::wear() const {
  constexpr Ticks kStrayed = 10_seconds;
  constexpr Ticks kUsedUp = 3_seconds;
  const World& last = weave_.last();
  Ticks wear = last.tick + kStrayed * strays_;
  // The young can use what their elders do, and not the other way about, so they are best kept
  // in reserve.
  for (std::size_t self = 0; self < weave_.loops(); ++self) {
    wear += weave_.strands()[self].busy() * (20 + 50 * static_cast<int>(self)) / 100;
  }
  for (std::size_t index = 0; index < last.loads.size(); ++index) {
    const Ticks burnt = weave_.premise()->starts.back().loads[index].fuse - last.loads[index].fuse;
    wear += burnt * 3;
  }
  const auto usedUp = std::ranges::count(last.platforms, true, &Platform::gone) +
                      std::ranges::count(last.crawlers, true, &CrawlerState::defeated);
  return wear + kUsedUp * static_cast<int>(usedUp);
}

/// 0 for a self that is home, or on its way through the air.
std::uint64_t Impression::whereIs(const World& world, std::size_t self) const {
  const Self& found = world.selves[self];
  if (found.presence != Presence::out || !(isSettled(found.body) || found.climbing)) {
    return 0;
  }
  return stanceOf(world, found, placeOf(found.body), found.body.pace);
}

std::uint64_t Impression::keyOfPlace(std::size_t self, Tile tile, Grain grain) const {
  const World& last = weave_.last();
  return blend(chapter_, Subject::self, self, stanceOf(last, last.selves[self], tile, Pace::normal),
               grain == Grain::single ? 0 : switches_);
}

void Impression::addSights(std::vector<Sight>& sights, bool atRest) const {
  const World& last = weave_.last();
  for (std::size_t self = 0; self < weave_.loops(); ++self) {
    const std::uint64_t where = whereIs(last, self);
    const auto add = [&](Grain grain, Subject subject, const auto&... values) {
      sights.push_back(
          {blend(chapter_, subject, self, values...), grain, static_cast<std::uint8_t>(self)});
    };
    if (where == 0) {
      continue;
    }
    add(Grain::single, Subject::self, where, 0);
    add(Grain::pair, Subject::self, where, switches_);
    if (atRest) {
      add(Grain::scene, Subject::self, where, switches_, loads_);
      if (weave_.hasStrayed(self)) {
        add(Grain::scene, Subject::stray, where, whereIs(weave_.loop(self), self));
      }
    }
  }
  addSightsOfThings(sights);
  if (atRest) {
    sights.push_back({blend(chapter_, Subject::all, selves_, switches_, loads_), Grain::whole,
                      static_cast<std::uint8_t>(last.liveId())});
  }
}

void Impression::addSightsOfThings(std::vector<Sight>& sights) const {
  const World& last = weave_.last();
  const auto add = [&](Grain grain, Subject subject, const auto&... values) {
    sights.push_back(
        {blend(chapter_, subject, values...), grain, static_cast<std::uint8_t>(last.liveId())});
  };
  add(Grain::single, Subject::switches, switches_);
  add(Grain::pair, Subject::loads, switches_, loads_);
  // A level may have hundreds, and most of those are nothing to do with the selves.
  constexpr std::size_t kMostOfAKind = 16;
  for (std::size_t index = 0; index < std::min(last.loads.size(), kMostOfAKind); ++index) {
    add(Grain::single, Subject::load, index, whereIsLoad(last.loads[index]));
  }
  for (std::size_t index = 0; index < std::min(last.crawlers.size(), kMostOfAKind); ++index) {
    add(Grain::single, Subject::creature, index, whereIsCreature(last.crawlers[index]));
  }
  for (std::size_t index = 0; index < std::min(last.platforms.size(), kMostOfAKind); ++index) {
    const Tile tile = tileOf(last.platforms[index]);
    add(Grain::pair, Subject::platform, index, tile.x, tile.y, switches_);
  }
}

}  // namespace yesterself::solving
