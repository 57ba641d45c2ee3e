#include "search/solver/whim.hpp"

#include <cmath>
#include <cstdlib>

#include "sim/hasher.hpp"
#include "sim/reach.hpp"

namespace yesterself::solving {
namespace {

/// The loop to steer a self by. In its own it can count only on its elders, so that its keys do
/// the same in every loop; in a later one it may be miming, in its own, for what is yet to come.
std::size_t guideFor(const Weave& weave, std::size_t self, Dice& dice) {
  const std::size_t last = weave.loops() - 1;
  std::size_t guide = last;
  if (dice.percent(weave.hasStrayed(self) ? 35 : 60)) {
    guide = dice.percent(75) ? self : self + dice.below(weave.loops() - self);
  }
  return weave.abreast(self, guide) ? guide : last;
}

double worthOfPerch(Footing perch) {
  if (!perch) {
    return 0;
  }
  return perch.on == Footing::On::head ? 60 : 25;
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
  Legs legs = impression_.stage() == Stage::seeking && dice_.percent(50) ? fetchCore() : Legs{};
  return {legs.empty() ? explore() : std::move(legs), guide_};
}

Whim::Legs Whim::choose() {
  using Idea = Legs (Whim::*)();
  if (!isSupported(self_)) {
    return steer();
  }
  const Stage stage = impression_.stage();
  const bool holder = weave_.last().coreHolder == id_;
  const int homesick = stage == Stage::delivered ? 80 : holder ? 60 : 0;
  for (const auto& [idea, chance] : std::initializer_list<std::pair<Idea, int>>{
           {&Whim::fetchCore, stage == Stage::seeking ? 60 : 0},
           {&Whim::goHome, homesick},
           {&Whim::explore, 60}}) {
    if (Legs legs = dice_.percent(chance) ? (this->*idea)() : Legs{}; !legs.empty()) {
      return legs;
    }
  }
  const bool laden = self_.carrying.has_value();
  const bool ridden = std::ranges::any_of(weave_.last().selves, [&](const Self& other) {
    return other.body.footing == Footing{Footing::On::head, static_cast<std::uint16_t>(index_)};
  });
  const bool riding = self_.body.footing && self_.body.footing.on != Footing::On::tile;
  const std::initializer_list<std::pair<Idea, double>> ideas{
      {&Whim::takeAStand, 30},
      {&Whim::useASwitch, level_.switches().empty() ? 0 : 20},
      {&Whim::pickUp, laden || world_.loads.empty() ? 0 : 25},
      {&Whim::putDown, laden ? 35 : 0},
      {&Whim::toss, laden ? 15 : 0},
      {&Whim::click, ground_.clickable.empty() ? 0 : 25},
      {&Whim::goHome, ground_.carriesOver ? 10 : 2},
      {&Whim::hop, ridden                                       ? 25
                   : self_.body.footing.on == Footing::On::head ? 10
                                                                : 1},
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
    scout_.look(world_, id_, dice_.percent(15));
  }
}

/// `target.key` says what is to be done there.
void Whim::offer(Raffle<Target>& raffle, Target target, double worth) const {
  const Scout::Place& place = scout_.places()[target.place];
  const std::uint64_t there = impression_.keyOfPlace(index_, place.tile, Grain::single);
  target.key = Hasher{}.add(there, target.key, target.way).value();
  const double near = 200 / (200 + place.time.count);
  raffle.offer(target, worth * near / std::sqrt(archive_.timesSeen(target.key) + 4));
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
    legs.back().to = legs.back().kind == Leg::Kind::climb ? legs.back().to : std::nullopt;
    legs.back().grabs = false;
  }
  return legs;
}

Whim::Legs Whim::explore() {
  look();
  const Grain grain = dice_.percent(70) ? Grain::single : Grain::pair;
  Raffle<Target> raffle{dice_};
  for (std::size_t place = 1; place < scout_.places().size(); ++place) {
    const Scout::Place& found = scout_.places()[place];
    const std::uint64_t key = impression_.keyOfPlace(index_, found.tile, grain);
    if (archive_.timesSeen(key) < 2) {
      raffle.offer({place, 0, key}, found.time.count * ground_.at(found.tile).forSelf);
    }
  }
  return goTo(raffle);
}

Whim::Legs Whim::goHome() {
  Legs legs;
  if (!inPod(level_, world_, id_) || !weave_.inPodThroughout(level_, index_)) {
    look();
    Tile pod = level_.pod();
    while (!scout_.find(pod) && !ground_.at(pod).wall && !ground_.at(pod).floored) {
      ++pod.y;
    }
    const std::optional<std::size_t> place = scout_.find(pod);
    if (!place) {
      return {};
    }
    legs = scout_.legsTo(*place, world_);
  }
  const bool delivered = impression_.stage() == Stage::delivered;
  if (dice_.percent(delivered ? 80 : ground_.carriesOver ? 50 : 5)) {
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
    offer(raffle, {place}, found.restful ? worth : 30);
  }
  return goTo(raffle);
}

/// Goes within arm's length of a point, and faces it.
Whim::Legs Whim::within(Point centre, bool beside, KeySet deed) {
  look();
  Raffle<Target> raffle{dice_};
  const Tile tile = tileAt(centre);
  for (int down = -1; down <= 1; ++down) {
    for (int way = -1; way <= 1; ++way) {
      if (const std::optional<std::size_t> place = scout_.find({tile.x - way, tile.y + down})) {
        const bool onTop = beside && way == 0 && down < 0;
        offer(raffle, {*place, way, deed.bits()}, onTop ? 0 : down == 0 ? 10 : 1);
      }
    }
  }
  return goTo(raffle, deed);
}

Whim::Legs Whim::useASwitch() {
  if (switchInReach(level_, world_, id_) && dice_.percent(50)) {
    return {Leg::pressing({}), Leg::pressing({Key::use})};
  }
  const ThingId thing = level_.switches()[dice_.below(level_.switches().size())];
  return within(centreOf(level_.area(thing)), false, {Key::use});
}

Whim::Legs Whim::pickUp() {
  const Load& load = world_.loads[dice_.below(world_.loads.size())];
  return load.place == Load::Place::loose ? within(centreOf(load.body), true, {Key::use}) : Legs{};
}

Whim::Legs Whim::putDown() {
  look();
  Raffle<Target> raffle{dice_};
  for (std::size_t place = 0; place < scout_.places().size(); ++place) {
    const Tile tile = scout_.places()[place].tile;
    for (const int way : {-1, 1}) {
      const Tile ahead{tile.x + way, tile.y};
      const double worth = ground_.at(ahead).forLoad + worthOfPerch(scout_.perchIn(ahead));
      offer(raffle, {place, way, 1}, place == 0 ? worth * 4 : worth);
    }
  }
  Legs legs = goTo(raffle, {Key::drop});
  // A fuse is lit by picking up, which a keepsake has not been.
  const Load& load = world_.load(*self_.carrying);
  if (load.fuse > 0_ticks && !load.lit && dice_.percent(50)) {
    for (const KeySet keys : {KeySet{}, KeySet{Key::use}, KeySet{Key::drop}}) {
      legs.push_back(Leg::pressing(keys, 2_ticks));
    }
  }
  return legs;
}

Whim::Legs Whim::toss() {
  look();
  Raffle<Target> raffle{dice_};
  for (std::size_t place = 0; place < scout_.places().size(); ++place) {
    const Tile tile = scout_.places()[place].tile;
    for (const int way : {-1, 1}) {
      const double worth =
          std::sqrt(ground_.at(tile).forSelf * ground_.at({tile.x + way * 4, tile.y}).forLoad);
      offer(raffle, {place, way, 2}, place == 0 ? worth * 10 : worth);
    }
  }
  return goTo(raffle, {Key::drop, Key::up});
}

Whim::Legs Whim::click() {
  const ThingId thing = ground_.clickable[dice_.below(ground_.clickable.size())];
  const Point centre = centreOf(level_.area(thing));
  if (!clearLine(level_, world_, id_, centreOf(self_.body), centre)) {
    return {};
  }
  return {{.time = 1_ticks, .click = Click{toPixels(centre.x), toPixels(centre.y)}}};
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
