#include "search/solver/outing.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include "search/solver/odds.hpp"

namespace yesterself::solving {
namespace {

constexpr Ticks kNoteInterval{4};
constexpr int kMostErrands = 6;
constexpr Ticks kLongestErrand = 20_seconds;
/// Effort is in ticks of one loop of a small level. These bound that of one outing.
constexpr std::int64_t kUsualEffort = 30'000;
constexpr std::int64_t kMostEffort = 100'000;
constexpr std::int64_t kFewestTicks = 400;
constexpr std::size_t kBodiesPerEffort = 12;

}  // namespace

Outing::Outing(const Ground& ground) : ground_(ground), scout_(ground) {}

void Outing::go(const Archive& archive, const Archive::Lead& lead, std::uint64_t seed) {
  archive_ = &archive;
  dice_ = Dice{seed};
  now_ = *lead.moment;
  findings_.sightings.clear();
  findings_.aims.clear();
  findings_.sequel.reset();
  findings_.win.clear();
  const std::size_t bodies = ground_.level.things().size() + now_.weave.last().shots.size() / 2;
  tickEffort_ = static_cast<std::int64_t>(now_.weave.loops() * (1 + bodies / kBodiesPerEffort));
  findings_.effort = tickEffort_;
  mostEffort_ = std::clamp(tickEffort_ * kFewestTicks, kUsualEffort, kMostEffort);
  lastDigest_ = 0;
  noted_.fill(0);

  if (lead.scripted && !playScripts()) {
    return;
  }
  for (Errand& errand : now_.errands) {
    if (dice_.percent(kOdds.dropErrand)) {
      errand.abandon();
    }
  }
  if (now_.weave.last().coreHolder && dice_.percent(kOdds.makeForHome) && !bringEveryoneHome()) {
    return;
  }
  const Plot& plot = ground_.at(placeOf(now_.weave.self(lead.self).body));
  const bool piles = lead.self + 1 < now_.weave.loops() &&
                     dice_.percent(plot.underALip ? kOdds.pileUpUnderALip : kOdds.pileUp);
  if (piles && !pileUp(lead.self)) {
    return;
  }
  wander(lead.self);
}

void Outing::wander(std::size_t first) {
  std::optional<std::size_t> self = first;
  for (int errands = dice_.between(1, kMostErrands); errands > 0; --errands) {
    if (!self || !isFree(*self) || dice_.percent(kOdds.changeSelf)) {
      self = anyFree();
    }
    if (const auto finder = dice_.percent(kOdds.lookForAChance) ? seizeAChance() : std::nullopt) {
      self = finder;
      errands += static_cast<int>(dice_.percent(kOdds.followUpAChance));
    } else if (const auto top = dice_.percent(kOdds.heave) ? heave() : std::nullopt) {
      self = top;
    } else if (self) {
      send(*self);
      if (dice_.percent(kOdds.sendTwo)) {
        send(*anyFree());
      }
    }
    const bool hadCore = now_.weave.last().coreHolder.has_value();
    if (!runErrandOf(self) || (!hadCore && now_.weave.last().coreHolder && !bringEveryoneHome())) {
      return;
    }
  }
}

/// The core first, and then from the youngest, since each may need what its elders are holding.
/// It stops at a self that sees no way. Returns whether the outing can go on.
bool Outing::bringEveryoneHome() {
  const Weave& weave = now_.weave;
  std::vector<std::size_t> order{indexOf(*weave.last().coreHolder)};
  for (std::size_t self = weave.loops(); self-- > 0;) {
    order.push_back(self);
  }
  for (const std::size_t self : order) {
    // One that has strayed may have to be steered home in each loop in turn.
    for (int tries = 0; tries < 3 && isFree(self); ++tries) {
      send(self, &Whim::homecoming);
      if (now_.errands[self].done()) {
        break;
      }
      if (!runErrandOf(self)) {
        return false;
      }
    }
    if (isFree(self) && !weave.inPodThroughout(ground_.level, self)) {
      return true;
    }
  }
  for (std::size_t self = 0; self < weave.loops(); ++self) {
    now_.errands[self] = {{Leg::pressing({Key::warp})}, self};
  }
  return runErrandOf(std::nullopt);
}

/// Stacks selves on one of their elders, who then heaves them up or carries them off.
/// Returns whether the outing can go on.
bool Outing::pileUp(std::size_t base) {
  for (std::size_t self = base + 1; self < now_.weave.loops() && isFree(base); ++self) {
    const auto rides = [&] {
      return now_.weave.last().selves[self].body.footing.on == Footing::On::head;
    };
    now_.errands[base].abandon();
    for (int tries = 0; tries < 3 && isFree(self) && !rides(); ++tries) {
      send(self, &Whim::climbingOn);
      if (!now_.errands[self].done() && !runErrandOf(self)) {
        return false;
      }
    }
  }
  const std::optional<std::size_t> top = dice_.below(3) > 0 ? heave() : std::nullopt;
  if (!top && isFree(base)) {
    send(base);
  }
  return runErrandOf(top.value_or(base));
}

/// Where a jump from the top of a tower is to go: for the core if that is near, or else anywhere.
Subpixels Outing::aimFrom(Subpixels x) {
  const Subpixels core = tileMiddle(ground_.level.core().x);
  const bool atCore = abs(core - x) <= kTile * kFarthestFromATower && dice_.below(4) > 0;
  return atCore ? core : x + kTile * dice_.between(-kFarthestFromATower, kFarthestFromATower);
}

/// Has each self of a tower jump as the one under it nears the top of its own jump.
/// Returns the highest, if there is a tower.
std::optional<std::size_t> Outing::heave() {
  const std::vector<Self>& selves = now_.weave.last().selves;
  std::vector<std::size_t> tower;
  for (std::size_t self = selves.size(); self-- > 0;) {
    const Footing head{Footing::On::head, static_cast<std::uint16_t>(self)};
    if (isFree(self) && (tower.empty() ? selves[self].body.footing.on == Footing::On::head
                                       : selves[tower.back()].body.footing == head)) {
      tower.push_back(self);
    }
  }
  if (tower.size() < 2) {
    return std::nullopt;
  }
  const Subpixels foot = selves[tower.back()].body.feet.x;
  const Subpixels aim = aimFrom(foot);
  // A tower may lean, so that the last jump has less far to go.
  const Subpixels lean = kTile * (sign(aim - foot) * dice_.between(0, 1));
  Ticks wait{1};
  for (auto self = tower.rbegin(); self != tower.rend(); ++self) {
    const Subpixels below = *self == tower.back() ? foot : foot + lean;
    const Leg steer{.kind = Leg::Kind::soar, .aim = *self == tower.front() ? aim : below};
    now_.errands[*self] = {{Leg::pressing({}, wait), Leg::pressing({Key::jump}), steer},
                           selves.size() - 1};
    wait += dice_.between(13_ticks, 18_ticks);
  }
  return tower.front();
}

/// The youngest waits in the pod meanwhile. Returns whether the outing can go on.
bool Outing::playScripts() {
  const Weave& weave = now_.weave;
  const Ticks end = std::ranges::max(weave.strands(), {}, &Strand::length).length();
  while (weave.last().tick < end) {
    if (!tick()) {
      return false;
    }
  }
  takeNote(true);
  return true;
}

/// Whether the self can be given an errand now.
bool Outing::isFree(std::size_t self) const {
  const Self& found = now_.weave.self(self);
  return found.presence == Presence::out && found.body.pace != Pace::frozen &&
         found.playback.manner != Manner::backwards &&
         placeOnTape(found) == now_.weave.strands()[self].length();
}

/// Seldom one that is on an errand.
std::optional<std::size_t> Outing::anyFree() {
  Raffle<std::size_t> raffle{dice_};
  for (std::size_t self = 0; self < now_.weave.loops(); ++self) {
    if (isFree(self)) {
      raffle.offer(self, now_.errands[self].done() ? 5 : 1);
    }
  }
  return raffle.winner();
}

void Outing::send(std::size_t self, Errand (Whim::*idea)()) {
  const Whim::Means means{ground_, *archive_, scout_, dice_, findings_.aims};
  now_.errands[self] = (Whim{means, now_.weave, self}.*idea)();
  findings_.effort += std::ssize(scout_.places());
}

/// Sends an idle self somewhere new, if the last errand has opened a way.
std::optional<std::size_t> Outing::seizeAChance() {
  for (std::size_t self = now_.weave.loops(); self-- > 0;) {
    if (isFree(self) && now_.errands[self].done() && dice_.percent(kOdds.askEachSelf)) {
      send(self, &Whim::discovery);
      if (!now_.errands[self].done()) {
        return self;
      }
    }
  }
  return std::nullopt;
}

/// With no self, it plays on until one is free. Returns whether the outing can go on.
bool Outing::runErrandOf(std::optional<std::size_t> self) {
  const Ticks until = now_.weave.last().tick + kLongestErrand;
  const auto over = [&] {
    return self ? now_.errands[*self].done() || !isFree(*self) : anyFree().has_value();
  };
  do {
    if (!tick()) {
      return false;
    }
    if (now_.weave.last().tick % kNoteInterval == 0_ticks) {
      takeNote(false);
    }
  } while (now_.weave.last().tick < until && !over());
  takeNote(true);
  return true;
}

/// Takes a self off its errand when a lap is running out, or when a pedal offers it a stride.
void Outing::obeyRulesOfTime(std::size_t self) {
  constexpr Ticks kLapMargin{20};
  const Weave& weave = now_.weave;
  Errand& errand = now_.errands[self];
  if (weave.self(self).playback.pedal && errand.done() &&
      dice_.percent(kOdds.strideWhenSustained)) {
    errand = {{Leg::pressing(keyTowards(dice_.way()))}, self};
  }
  const std::optional<Ticks> left = lapTimeLeft(ground_.level, weave.loop(self));
  if (!left || self + 1 == weave.loops() || errand.endsInWarp()) {
    return;
  }
  const Self& found = weave.loop(self).live();
  if (isSupported(found) && *left < ground_.toPod.from(tileOf(found.body)) * 5 / 4 + kLapMargin) {
    send(self, &Whim::endOfLap);
  }
}

bool Outing::tick() {
  const Level& level = ground_.level;
  Weave& weave = now_.weave;
  for (std::size_t self = 0; self < weave.loops(); ++self) {
    if (!weave.needsKeys(self)) {
      continue;
    }
    obeyRulesOfTime(self);
    Errand& errand = now_.errands[self];
    const bool guided = !errand.done() && weave.abreast(self, errand.guide());
    const World& guide = weave.loop(guided ? errand.guide() : weave.leadingLoop(self));
    Input input = errand.next(guide, guide.selves[self], weave.strand(self).held());
    if (input.held.has(Key::warp) && !weave.inPodThroughout(level, self)) {
      input = {};
    }
    weave.strand(self).append(input.held, input.click);
  }
  const bool hadSequel = weave.sequel() != nullptr;
  findings_.effort += tickEffort_;
  if (!weave.advance(level)) {
    return false;
  }
  const World& last = weave.last();
  const bool finished = allHome(last) && weave.finished();
  if (finished && won(last)) {
    findings_.win = weave.tapes();
  } else if (ground_.carriesOver && weave.sequel() && (!hadSequel || finished)) {
    findings_.sequel = {weave.premise(), *weave.sequel(), weave.strands()};
  }
  return !finished && findings_.effort < mostEffort_;
}

void Outing::takeNote(bool atRest) {
  const Impression impression{ground_, now_.weave};
  const std::uint64_t digest = impression.digest();
  if (std::exchange(lastDigest_, digest) == digest && !atRest) {
    return;
  }
  sights_.clear();
  impression.addSights(sights_, atRest);
  const Ticks wear = impression.wear();
  const double wayLeft = impression.wayLeft();
  std::shared_ptr<const Moment> moment;
  for (const Sight& sight : sights_) {
    if (std::exchange(noted_[sight.key % noted_.size()], sight.key) == sight.key) {
      continue;
    }
    const bool wanted = archive_->wants(sight.key, wear);
    const std::size_t bytes = wanted && !moment ? now_.bytes() : 0;
    if (wanted && !moment) {
      moment = std::make_shared<const Moment>(now_);
    }
    findings_.sightings.push_back({sight, impression.stage(), impression.odd(), wear, wayLeft,
                                   wanted ? moment : nullptr, bytes});
  }
}

}  // namespace yesterself::solving
