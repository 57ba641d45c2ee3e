// The whims that have to do with switches and loads.
#include <algorithm>
#include <cmath>

#include "search/solver/odds.hpp"
#include "search/solver/whim.hpp"
#include "sim/reach.hpp"
#include "sim/tuning.hpp"

namespace yesterself::solving {
namespace {

constexpr KeySet kDrop{Key::drop};
constexpr KeySet kThrow{Key::drop, Key::up};
constexpr int kMidThrow = 4;  ///< Tiles.

}  // namespace

/// Goes within arm's length of a point, and faces it.
Whim::Legs Whim::within(Point centre, bool beside, KeySet deed) {
  look();
  Raffle<Target> raffle{dice_};
  const Tile tile = tileAt(centre);
  for (int down = -1; down <= 1; ++down) {
    for (int way = -1; way <= 1; ++way) {
      if (const std::optional<std::size_t> place = scout_.find({tile.x - way, tile.y + down})) {
        const double worth = down == 0 ? kWorthOfAFitting : kWorthOfAFitting / 10.0;
        const bool onTop = beside && way == 0 && down < 0;
        offer(raffle, {*place, way, deed.bits()}, onTop ? 0 : worth);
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
  const Load& load = world_.load(*self_.carrying);
  const bool fused = load.fuse > 0_ticks;
  Raffle<Target> raffle{dice_};
  for (std::size_t place = 0; place < scout_.places().size(); ++place) {
    const Tile tile = scout_.places()[place].tile;
    for (const int way : {-1, 1}) {
      const Tile ahead{tile.x + way, tile.y};
      const Plot& plot = ground_.at(ahead);
      const bool shipped = scout_.perchIn(ahead).on == Footing::On::platform;
      const double worth =
          plot.forLoad * (fused && plot.byCracks ? 4 : 1) + (shipped ? kWorthOfAFitting : 0);
      offer(raffle, {place, way, kDrop.bits()}, place == 0 && !untriedOnly_ ? worth * 4 : worth);
    }
  }
  Legs legs = goTo(raffle, kDrop);
  // A fuse is lit by picking up, which a keepsake has not been.
  if (fused && !load.lit && !legs.empty() && dice_.percent(kOdds.lightFuse)) {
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
      const double worth = std::sqrt(ground_.at(tile).forSelf *
                                     ground_.at({tile.x + way * kMidThrow, tile.y}).forLoad);
      offer(raffle, {place, way, kThrow.bits()}, place == 0 ? worth * 10 : worth);
    }
  }
  return goTo(raffle, kThrow);
}

Whim::Legs Whim::click() {
  const ThingId thing = ground_.clickable[dice_.below(ground_.clickable.size())];
  const Point centre = centreOf(level_.area(thing));
  if (!clearLine(level_, world_, id_, centreOf(self_.body), centre)) {
    return {};
  }
  return {{.time = 1_ticks, .click = Click{toPixels(centre.x), toPixels(centre.y)}}};
}

/// Gets clear of a burning fuse, and sits it out.
Whim::Legs Whim::takeCover() {
  const auto burning = std::ranges::find_if(world_.loads, [&](const Load& load) {
    const Point offset = load.body.feet - self_.body.feet;
    return load.lit && load.place == Load::Place::loose && load.body.pace != Pace::frozen &&
           std::max(abs(offset.x), abs(offset.y)) < kTuning.blastReach * 2;
  });
  if (burning == world_.loads.end()) {
    return {};
  }
  look();
  Raffle<Target> raffle{dice_};
  const Box danger = boxAround(centreOf(burning->body), kTuning.blastReach + kTile / 4);
  for (std::size_t place = 0; place < scout_.places().size(); ++place) {
    const Scout::Place& found = scout_.places()[place];
    if (found.restful && found.time < burning->fuse && !overlap(danger, boxOf(found.tile))) {
      raffle.offer({place}, 1.0 / (found.time.count + 10) / (found.time.count + 10));
    }
  }
  Legs legs = goTo(raffle);
  if (raffle.winner()) {
    const Ticks left = burning->fuse - scout_.places()[raffle.winner()->place].time;
    legs.push_back(Leg::pressing({}, left + 30_ticks));
  }
  return legs;
}

}  // namespace yesterself::solving
