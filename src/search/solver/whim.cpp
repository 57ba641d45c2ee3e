#include "search/solver/whim.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "search/solver/odds.hpp"
#include "sim/hasher.hpp"

namespace yesterself::solving {
namespace {

constexpr double kWorthOfAPlatform = 25;

/// The self that stands on this one's head.
std::optional<std::size_t> riderOf(const World& world, std::size_t self) {
  for (std::size_t rider = self + 1; rider < world.selves.size(); ++rider) {
    const Self& other = world.selves[rider];
    if (other.presence == Presence::out &&
        other.body.footing == Footing{Footing::On::head, static_cast<std::uint16_t>(self)}) {
      return rider;
    }
  }
  return std::nullopt;
}

/// The loop to steer a self by. In its own it can count only on its elders, so that its keys do
/// the same in every loop; in a later one it may be miming, in its own, for what is yet to come.
std::size_t guideFor(const Weave& weave, std::size_t self, Dice& dice) {
  const std::size_t last = weave.leadingLoop(self);
  std::size_t guide = last;
  const int alone = weave.hasStrayed(self) ? kOdds.ownLoopOnceStrayed : kOdds.ownLoop;
  if (dice.percent(riderOf(weave.loop(last), self) ? kOdds.ownLoopWhenRidden : alone)) {
    // Now and then it is one of the loops between.
    guide = dice.below(4) > 0 ? self : self + dice.below(weave.loops() - self);
  }
  return weave.abreast(self, guide) ? guide : last;
}

double worthOfPerch(Footing perch) {
  if (!perch) {
    return 0;
  }
  return perch.on == Footing::On::head ? kWorthOfAFitting : kWorthOfAPlatform;
}

}  // namespace

Whim::Whim(const Means& means, const Weave& weave, std::size_t self)
    : level_(means.ground.level),
      ground_(means.ground),
      archive_(means.archive),
      scout_(means.scout),
      dice_(means.dice),
      aims_(means.aims),
      weave_(weave),
      impression_(ground_, weave),
      index_(self),
      id_(static_cast<SelfId>(self)),
      guide_(guideFor(weave, self, dice_)),
      world_(weave.loop(guide_)),
      self_(world_.self(id_)) {}

Errand Whim::errand() { return {choose(), guide_}; }

Errand Whim::discovery() {
  if (!isSupported(self_)) {
    return {};
  }
  untriedOnly_ = true;
  return {firstOf({{&Whim::takeCover, kOdds.takeCover},
                   {&Whim::fetchCore, weave_.last().coreHolder ? 0 : kOdds.fetchCore},
                   {&Whim::pickUp, self_.carrying || world_.loads.empty() ? 0 : kOdds.fetchLoad},
                   {&Whim::putDown, self_.carrying ? kOdds.deliverLoad : 0},
                   {&Whim::explore, 100}}),
          guide_};
}

Errand Whim::climbingOn() { return {isSupported(self_) ? mount() : Legs{}, guide_}; }

Errand Whim::homecoming() {
  if (!isSupported(self_)) {
    return {{{.kind = Leg::Kind::soar, .aim = self_.body.feet.x}}, guide_};
  }
  if (weave_.inPodThroughout(level_, index_)) {
    return {};
  }
  Legs legs = goToPod();
  if (legs.empty() && weave_.hasStrayed(index_)) {
    legs.push_back(Leg::pressing({}));  // Another loop may be a better guide.
  }
  return {std::move(legs), guide_};
}

Errand Whim::endOfLap() {
  Legs legs = weave_.inPodThroughout(level_, index_) ? Legs{} : goToPod();
  legs.push_back(Leg::pressing({Key::warp}));
  return {std::move(legs), guide_};
}

bool Whim::mustEndLap() const {
  return index_ + 1 < weave_.loops() && lapTimeLeft(level_, world_).has_value();
}

/// Each idea has its chance, in percent.
Whim::Legs Whim::firstOf(std::initializer_list<std::pair<Idea, int>> ideas) {
  for (const auto& [idea, chance] : ideas) {
    if (Legs legs = dice_.percent(chance) ? (this->*idea)() : Legs{}; !legs.empty()) {
      return legs;
    }
  }
  return {};
}

Whim::Legs Whim::choose() {
  if (!isSupported(self_)) {
    return steer();
  }
  const Stage stage = impression_.stage();
  const int homesick = weave_.last().coreHolder == id_ ? kOdds.carryCoreHome : 0;
  Legs legs =
      firstOf({{&Whim::fetchCore, stage == Stage::seeking ? kOdds.fetchCore : 0},
               {&Whim::goHome, stage == Stage::delivered ? kOdds.followCoreHome : homesick},
               {&Whim::goHome, mustEndLap() ? kOdds.endALapEarly : 0},
               {&Whim::turnBack, level_.all<Hourglass>().empty() ? 0 : kOdds.turnTheHourglass},
               {&Whim::explore, kOdds.explore}});
  return legs.empty() ? anything() : std::move(legs);
}

Whim::Legs Whim::anything() {
  const bool laden = self_.carrying.has_value();
  const bool riding = self_.body.footing && self_.body.footing.on != Footing::On::tile;
  const int hopping = self_.body.footing.on == Footing::On::head ? 10 : 1;
  const std::initializer_list<std::pair<Idea, int>> ideas{
      {&Whim::takeAStand, 30},
      {&Whim::useASwitch, level_.switches().empty() ? 0 : 20},
      {&Whim::pickUp, laden || world_.loads.empty() ? 0 : 25},
      {&Whim::putDown, laden ? 35 : 0},
      {&Whim::toss, laden ? 15 : 0},
      {&Whim::takeCover, 25},
      {&Whim::click, ground_.clickable.empty() ? 0 : 25},
      {&Whim::goHome, ground_.carriesOver ? 10 : 2},
      {&Whim::mount, index_ > 0 ? 8 : 0},
      {&Whim::hop, riderOf(weave_.last(), index_) ? 25 : hopping},
      {&Whim::lunge, 6},
      {&Whim::push, weave_.hasStrayed(index_) ? 10 : 2},
      {&Whim::wait, riding ? 25 : 8}};
  for (;;) {
    Raffle<Idea> raffle{dice_};
    for (const auto& [idea, weight] : ideas) {
      raffle.offer(idea, weight);
    }
    if (Legs legs = (this->**raffle.winner())(); !legs.empty()) {
      return legs;
    }
  }
}

void Whim::look() {
  if (!std::exchange(looked_, true)) {
    scout_.look(world_, id_, dice_.percent(kOdds.treadLightly));
  }
}

/// `target.key` says what is to be done there.
void Whim::offer(Raffle<Target>& raffle, Target target, double worth) const {
  const Scout::Place& place = scout_.places()[target.place];
  const std::uint64_t there = impression_.keyOfPlace(index_, place.tile, Grain::single);
  target.key = Hasher{}.add(there, target.key, target.way).value();
  const std::uint32_t tries = archive_.timesSeen(target.key);
  if (untriedOnly_ && (tries > 0 || worth < kWorthOfAFitting)) {
    return;
  }
  constexpr double kTicksThatHalve = 200;
  constexpr double kTriesForgiven = 4;
  const double nearness = kTicksThatHalve / (kTicksThatHalve + place.time.count);
  raffle.offer(target, worth * nearness / std::sqrt(tries + kTriesForgiven));
}

Whim::Legs Whim::goTo(const Raffle<Target>& raffle, KeySet deed) {
  if (!raffle.winner()) {
    return {};
  }
  const Target& target = *raffle.winner();
  aims_.push_back(target.key);
  Legs legs = scout_.legsTo(target.place, world_);
  const Scout::Place& end = scout_.places()[target.place];
  if (end.flight != nullptr && end.restful && !end.perch && ground_.at(end.tile).floored) {
    legs.push_back({.kind = Leg::Kind::walk, .from = end.tile, .aim = tileMiddle(end.tile.x)});
  }
  if (!deed.empty()) {
    legs.push_back(Leg::pressing(keyTowards(target.way)));
    legs.push_back(Leg::pressing(deed));
  }
  return legs;
}

Whim::Legs Whim::fetchCore() {
  look();
  const std::optional<std::size_t> core = scout_.find(level_.core());
  if (!core) {
    return {};
  }
  Legs legs = scout_.legsTo(*core, world_);
  if (!legs.empty()) {
    legs.back().grabs = false;
  }
  return legs;
}

Whim::Legs Whim::explore() {
  look();
  constexpr std::array kGrains{Grain::first, Grain::first, Grain::single, Grain::pair};
  const Grain grain = kGrains[dice_.below(kGrains.size())];
  // What is old to this self may be new to the one on its head.
  const std::optional<std::size_t> rider = riderOf(weave_.last(), index_);
  Raffle<Target> raffle{dice_};
  for (std::size_t place = 1; place < scout_.places().size(); ++place) {
    const Scout::Place& found = scout_.places()[place];
    const std::uint64_t key = impression_.keyOfPlace(
        rider.value_or(index_), {found.tile.x, found.tile.y - (rider ? 1 : 0)}, grain);
    if (archive_.timesSeen(key) < 2) {
      raffle.offer({place, 0, key}, found.time.count * ground_.at(found.tile).forSelf);
    }
  }
  return goTo(raffle);
}

Whim::Legs Whim::goToPod() {
  look();
  Tile pod = level_.pod();
  while (!scout_.find(pod) && !ground_.at(pod).wall && !ground_.at(pod).floored) {
    ++pod.y;
  }
  const std::optional<std::size_t> place = scout_.find(pod);
  return place ? scout_.legsTo(*place, world_) : Legs{};
}

Whim::Legs Whim::goHome() {
  const bool there = weave_.inPodThroughout(level_, index_);
  Legs legs = there ? Legs{} : goToPod();
  const int unhurried = ground_.carriesOver ? kOdds.warpToBequeath : kOdds.warpEarly;
  const int early = mustEndLap() ? kOdds.warpToRepeat : unhurried;
  const int readiness = impression_.stage() == Stage::delivered ? kOdds.warpWithCoreHome : early;
  if ((there || !legs.empty()) && dice_.percent(readiness)) {
    legs.push_back(Leg::pressing({Key::warp}));
  }
  return legs;
}

/// While there is a loop to come, the youngest turns the hourglass, and sooner or later goes home.
Whim::Legs Whim::turnBack() {
  const ThingId glass = level_.all<Hourglass>().front();
  if (index_ + 1 < weave_.loops() || weave_.last().coreHolder ||
      std::cmp_greater_equal(weave_.loops(), level_.blueprint().maxLoops)) {
    return {};
  }
  if (!world_.thing(glass).on) {
    return dice_.below(3) == 0 ? within(centreOf(level_.area(glass)), false, {Key::use}) : Legs{};
  }
  Legs legs = dice_.below(2) == 0 ? goToPod() : Legs{};
  if (!legs.empty()) {
    if (dice_.percent(kOdds.lingerBeforeTurningBack)) {
      legs.insert(legs.begin(), Leg::pressing({}, dice_.between(30_ticks, 6_seconds)));
    }
    legs.push_back(Leg::pressing({Key::warp}));
  }
  return legs;
}

Whim::Legs Whim::takeAStand() {
  look();
  Raffle<Target> raffle{dice_};
  for (std::size_t place = 1; place < scout_.places().size(); ++place) {
    const Scout::Place& found = scout_.places()[place];
    const double worth = ground_.at(found.tile).forSelf + worthOfPerch(found.perch);
    offer(raffle, {place}, found.restful ? worth : kWorthOfAPlatform);
  }
  return goTo(raffle);
}

Whim::Legs Whim::mount() {
  look();
  Raffle<Target> raffle{dice_};
  for (std::size_t place = 1; place < scout_.places().size(); ++place) {
    if (const Scout::Place& found = scout_.places()[place]; found.perch.on == Footing::On::head) {
      // The top of a tower, rather than its middle.
      offer(raffle, {place}, riderOf(world_, found.perch.index) ? 1 : 20);
    }
  }
  return goTo(raffle);
}

Whim::Legs Whim::hop() {
  return {Leg::pressing({}, dice_.between(1_ticks, 20_ticks)),
          Leg::pressing({Key::jump}, 18_ticks),
          {.kind = Leg::Kind::soar, .aim = self_.body.feet.x}};
}

/// A jump at nothing that the scout knows of: into a field, or at what has yet to arrive.
Whim::Legs Whim::lunge() {
  const int way = dice_.way();
  const Tile from = placeOf(self_.body);
  const Subpixels aim = tileMiddle(from.x + dice_.between(1, 6) * way);
  if (!ground_.at({from.x + way, from.y}).floored && dice_.percent(60)) {
    return {{.kind = dice_.percent(70) ? Leg::Kind::leap : Leg::Kind::fall,
             .way = static_cast<std::int8_t>(way),
             .from = from,
             .aim = aim}};
  }
  return {Leg::pressing(keyTowards(way), dice_.between(1_ticks, 8_ticks)),
          Leg::pressing(keyTowards(way).with({Key::jump}), dice_.between(2_ticks, 18_ticks)),
          {.kind = Leg::Kind::soar, .aim = aim}};
}

/// Running into a wall brings a self to the same place in every loop.
Whim::Legs Whim::push() {
  return {Leg::pressing(keyTowards(dice_.way()), dice_.between(5_ticks, 3_seconds))};
}

Whim::Legs Whim::wait() {
  return {Leg::pressing({}, dice_.between(4_ticks, dice_.percent(50) ? 1_seconds : 4_seconds))};
}

Whim::Legs Whim::steer() {
  const Tile from = placeOf(self_.body);
  return {{.kind = Leg::Kind::soar,
           .time = dice_.percent(50) ? 0_ticks : dice_.between(0_ticks, 24_ticks),
           .from = from,
           .aim = tileMiddle(from.x + dice_.between(-5, 5))}};
}

}  // namespace yesterself::solving
