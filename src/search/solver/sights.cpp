#include "search/solver/sights.hpp"

#include <algorithm>
#include <utility>

#include "sim/hasher.hpp"
#include "sim/reach.hpp"

namespace yesterself::solving {
namespace {

/// Keeps apart the keys of different sorts of sight.
enum class Subject : std::uint8_t {
  anyone,
  laden,
  self,
  selfAndSwitches,
  selfAndLoads,
  selves,
  stray,
  load,
  creature,
  platform,
  switches,
  all,
};

constexpr std::uint8_t kWorthOfAThing = 4;
constexpr std::uint8_t kWorthOfARide = 10;

std::uint64_t blend(const auto&... values) { return Hasher{}.add(values...).value(); }

bool isSettled(const Body& body) { return body.footing || body.pace == Pace::frozen; }

/// Not home, nor on its way through the air.
bool isSomewhere(const Self& self) {
  return self.presence == Presence::out && (isSettled(self.body) || self.climbing);
}

/// What there is to say of a self besides where it is.
int stanceOf(const Weave& weave, std::size_t index) {
  const World& world = weave.loop(weave.leadingLoop(index));
  const Self& self = world.selves[index];
  const int load = self.carrying ? 1 + static_cast<int>(world.load(*self.carrying).kind) : 0;
  return load * 2 + static_cast<int>(self.body.pace == Pace::frozen);
}

std::uint64_t whereIsLoad(const Ground& ground, const Load& load, bool exactly) {
  if (load.place != Load::Place::loose || !isSettled(load.body)) {
    return blend(load.place, load.lit);
  }
  const Tile tile = placeOf(load.body);
  const Plot& plot = ground.at(tile);
  return blend(exactly || !plot.floored || plot.deadly ? tile.x : plot.spot, tile.y, load.lit);
}

std::uint64_t whereIsCreature(const CrawlerState& creature) {
  const Tile tile = placeOf(creature.body);
  return creature.defeated ? 0 : blend(tile.x, tile.y, creature.facing, creature.body.pace);
}

}  // namespace

Impression::Impression(const Ground& ground, const Weave& weave) : ground_(ground), weave_(weave) {
  const World& last = weave.last();
  Hasher chapter;
  Hasher selves;
  Hasher stretches;
  const bool mayGoOn = std::cmp_less(weave.loops(), ground.level.blueprint().maxLoops);
  const std::uint64_t sequel = mayGoOn ? weave.sequelGist() : 0;
  const bool bequeaths = sequel != 0 && sequel != weave.premise()->gist;
  bool homeEarly = false;
  int warps = 0;
  for (std::size_t index = 0; index < weave.loops(); ++index) {
    const Self& self = weave.self(index);
    const bool home = self.presence == Presence::home;
    // When a self warps decides what it leaves to the next loop.
    homeEarly =
        homeEarly || (home && (!ground.carriesOver || (index + 1 == weave.loops() && !bequeaths)));
    strays_ += static_cast<int>(weave.hasStrayed(index));
    chapter.add(weave.strands()[index].endsInWarp());
    warps += static_cast<int>(weave.strands()[index].endsInWarp());
    const Tile tile = isSomewhere(self) ? placeOf(self.body) : Tile{-1, -1};
    selves.add(tile.x, tile.y, stanceOf(weave, index));
    stretches.add(ground.at(tile).stretch, stanceOf(weave, index));
  }
  if (last.coreHolder) {
    const bool back = last.self(*last.coreHolder).presence == Presence::home ||
                      inPod(ground.level, last, *last.coreHolder);
    stage_ = back ? Stage::delivered : Stage::returning;
  }
  odd_ = strays_ > 0 || (homeEarly && stage_ != Stage::delivered);
  era_ = blend(stage_, odd_, warps, last.blasted.size(), weave.premise()->gist, sequel);
  chapter_ = chapter.add(era_, last.coreHolder).value();
  selves_ = selves.value();
  stretches_ = stretches.value();
  hashThings();
}

void Impression::hashThings() {
  Hasher switches;
  Hasher loads;
  Hasher traffic;
  loads.add(weave_.premise()->id);
  // What an earlier loop does to things matters only if it can leave them to the next.
  const std::size_t first = ground_.carriesOver ? 0 : weave_.loops() - 1;
  for (std::size_t loop = first; loop < weave_.loops(); ++loop) {
    if (weave_.ended(loop)) {
      continue;
    }
    for (const ThingState& thing : weave_.loop(loop).things) {
      switches.add(thing.weight * 2 + static_cast<int>(thing.on));
    }
    for (const Load& load : weave_.loop(loop).loads) {
      loads.add(whereIsLoad(ground_, load, false));
    }
  }
  for (const CrawlerState& creature : weave_.last().crawlers) {
    const bool frozen = creature.body.pace == Pace::frozen;
    traffic.add(whereIsCreature(creature));
    loads.add(frozen ? whereIsCreature(creature) : ground_.at(placeOf(creature.body)).stretch,
              creature.defeated);
  }
  for (const Platform& platform : weave_.last().platforms) {
    traffic.add(tileOf(platform).x, tileOf(platform).y, platform.gone);
  }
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
    wear += weave_.strands()[self].busy() * (1 + 2 * static_cast<int>(self)) / 4;
  }
  for (std::size_t index = 0; index < last.loads.size(); ++index) {
    const Ticks burnt = weave_.premise()->starts.back().loads[index].fuse - last.loads[index].fuse;
    wear += burnt * 3;
  }
  const auto usedUp = std::ranges::count(last.platforms, true, &Platform::gone) +
                      std::ranges::count(last.crawlers, true, &CrawlerState::defeated);
  return wear + kUsedUp * static_cast<int>(usedUp);
}

double Impression::wayLeft() const {
  const World& last = weave_.last();
  const Ticks whole = std::max(ground_.toCore.from(ground_.level.pod()), 1_ticks);
  Ticks left = whole;
  if (stage_ == Stage::delivered) {
    const auto out = std::ranges::count(last.selves, Presence::out, &Self::presence);
    return static_cast<double>(out) / static_cast<double>(weave_.loops());
  }
  if (last.coreHolder) {
    left = std::min(left, ground_.toPod.from(tileOf(last.self(*last.coreHolder).body)));
  } else {
    for (const Self& self : last.selves) {
      left = std::min(left, ground_.toCore.from(tileOf(self.body)));
    }
  }
  return static_cast<double>(left.count) / whole.count;
}

std::uint64_t Impression::keyOfPlace(std::size_t self, Tile tile, Grain grain) const {
  const int stance = stanceOf(weave_, self);
  if (grain == Grain::first) {
    return blend(era_, Subject::anyone, tile.x, tile.y, stance % 2);
  }
  if (grain == Grain::single) {
    return blend(chapter_, Subject::self, self, tile.x, tile.y, stance);
  }
  return blend(chapter_, Subject::selfAndSwitches, self, ground_.at(tile).spot, stance, switches_);
}

void Impression::addSights(std::vector<Sight>& sights, bool atRest) const {
  for (std::size_t self = 0; self < weave_.loops(); ++self) {
    if (isSomewhere(weave_.self(self))) {
      addSightsOfSelf(sights, self, atRest);
    }
  }
  addSightsOfThings(sights);
  if (atRest) {
    const auto live = static_cast<std::uint8_t>(weave_.last().liveId());
    sights.push_back({blend(chapter_, Subject::selves, stretches_, switches_), Grain::scene,
                      kWorthOfAThing, live});
    sights.push_back(
        {blend(chapter_, Subject::all, selves_, switches_, loads_), Grain::whole, 1, live});
  }
}

void Impression::addSightsOfSelf(std::vector<Sight>& sights, std::size_t self, bool atRest) const {
  const Self& found = weave_.self(self);
  const Tile tile = placeOf(found.body);
  const Plot& plot = ground_.at(tile);
  const int stance = stanceOf(weave_, self);
  const Footing footing = found.body.footing;
  const bool rides = footing.on == Footing::On::platform || stance % 2 != 0 ||
                     (footing.on == Footing::On::head &&
                      weave_.self(footing.index).playback.manner == Manner::backwards);
  const std::uint8_t worth = rides ? std::max(plot.forSelf, kWorthOfARide) : plot.forSelf;
  const auto add = [&](Grain grain, std::uint64_t key) {
    sights.push_back({key, grain, worth, static_cast<std::uint8_t>(self)});
  };
  for (const Grain grain : {Grain::first, Grain::single, Grain::pair}) {
    add(grain, keyOfPlace(self, tile, grain));
  }
  if (plot.floored) {
    add(Grain::first, blend(era_, Subject::laden, plot.stretch, stance));
    add(Grain::single, blend(chapter_, Subject::laden, self, plot.stretch, stance, switches_));
    add(Grain::pair, blend(chapter_, Subject::selfAndLoads, self, plot.stretch, loads_));
  }
  if (atRest) {
    add(Grain::scene, blend(chapter_, Subject::all, self, plot.spot, stance, switches_, loads_));
    if (weave_.hasStrayed(self)) {
      const Tile ownLoop = placeOf(weave_.loop(self).selves[self].body);
      add(Grain::pair,
          blend(chapter_, Subject::stray, self, plot.stretch, ground_.at(ownLoop).stretch));
    }
  }
}

void Impression::addSightsOfThings(std::vector<Sight>& sights) const {
  const World& last = weave_.last();
  const auto add = [&](Grain grain, std::uint8_t worth, Subject subject, const auto&... values) {
    sights.push_back({blend(grain == Grain::first ? era_ : chapter_, subject, values...), grain,
                      worth, static_cast<std::uint8_t>(last.liveId())});
  };
  add(Grain::first, kWorthOfAFitting, Subject::switches, switches_);
  add(Grain::single, kWorthOfAThing, Subject::switches, switches_, loads_);
  // A level may have hundreds, and most of those are nothing to do with the selves.
  constexpr std::size_t kMostOfAKind = 16;
  for (std::size_t index = 0; index < std::min(last.loads.size(), kMostOfAKind); ++index) {
    const Load& load = last.loads[index];
    add(Grain::first, ground_.at(placeOf(load.body)).forLoad, Subject::load, index,
        whereIsLoad(ground_, load, true));
  }
  for (std::size_t index = 0; index < std::min(last.crawlers.size(), kMostOfAKind); ++index) {
    add(Grain::first, kWorthOfAThing, Subject::creature, index,
        whereIsCreature(last.crawlers[index]));
  }
  for (std::size_t index = 0; index < std::min(last.platforms.size(), kMostOfAKind); ++index) {
    const Tile tile = tileOf(last.platforms[index]);
    add(Grain::pair, kWorthOfAThing, Subject::platform, index, tile.x, tile.y, switches_);
  }
}

}  // namespace yesterself::solving
