#include "search/solver/outing.hpp"

#include <memory>

#include "sim/step.hpp"

namespace yesterself::solving {
namespace {

constexpr Ticks kNoteInterval{4};
constexpr Ticks kLongestErrand = 20_seconds;
/// Effort is in ticks of one loop of a small level.
constexpr std::int64_t kMostEffort = 15'000;
constexpr std::size_t kThingsPerEffort = 12;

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
  tickEffort_ = static_cast<std::int64_t>(now_.weave.loops() *
                                          (1 + ground_.level.things().size() / kThingsPerEffort));
  findings_.effort = tickEffort_;
  lastDigest_ = 0;
  noted_.fill(0);

  for (Errand& errand : now_.errands) {
    if (dice_.percent(30)) {
      errand.abandon();
    }
  }
  std::optional<std::size_t> self = lead.self;
  if (!isFree(lead.self) || dice_.percent(50)) {
    self = anyFree();
  }
  for (int errands = dice_.between(1, 6); errands > 0; --errands) {
    if (const auto finder = dice_.percent(50) ? seizeAChance() : std::nullopt) {
      self = finder;
      errands += dice_.percent(50) ? 1 : 0;
    } else if (self) {
      send(*self);
      if (const auto other = dice_.percent(20) ? anyFree() : std::nullopt) {
        send(*other);
      }
    }
    if (!runErrandOf(self.value_or(now_.weave.loops()))) {
      return;
    }
    takeNote(true);
    if (!self || !isFree(*self) || dice_.percent(50)) {
      self = anyFree();
    }
  }
}

/// Whether the self can be given an errand now.
bool Outing::isFree(std::size_t self) const {
  const Self& found = now_.weave.last().selves[self];
  return found.presence == Presence::out && found.body.pace != Pace::frozen &&
         found.clock == now_.weave.strands()[self].length();
}

/// The core's holder has the most to do, and before there is one, the last self.
std::optional<std::size_t> Outing::anyFree() {
  const World& last = now_.weave.last();
  Raffle<std::size_t> raffle{dice_};
  for (std::size_t self = 0; self < now_.weave.loops(); ++self) {
    if (isFree(self)) {
      const double idle = now_.errands[self].done() ? 1 : 0.2;
      raffle.offer(self,
                   self == indexOf(last.coreHolder.value_or(last.liveId())) ? idle * 1.3 : idle);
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
    if (isFree(self) && now_.errands[self].done() && dice_.percent(70)) {
      send(self, &Whim::discovery);
      if (!now_.errands[self].done()) {
        return self;
      }
    }
  }
  return std::nullopt;
}

/// With no such self, it only lets some time pass. Returns whether the outing can go on.
bool Outing::runErrandOf(std::size_t self) {
  const bool sent = self < now_.weave.loops();
  const Ticks until = now_.weave.last().tick + (sent ? kLongestErrand : 1_seconds);
  do {
    if (!tick()) {
      return false;
    }
    if (now_.weave.last().tick % kNoteInterval == 0_ticks) {
      takeNote(false);
    }
  } while (now_.weave.last().tick < until &&
           !(sent && (now_.errands[self].done() || !isFree(self))));
  return true;
}

bool Outing::tick() {
  const Level& level = ground_.level;
  Weave& weave = now_.weave;
  for (std::size_t self = 0; self < weave.loops(); ++self) {
    if (!weave.needsKeys(self)) {
      continue;
    }
    Errand& errand = now_.errands[self];
    const World& guide = weave.abreast(self, std::max(errand.guide(), self))
                             ? weave.loop(std::max(errand.guide(), self))
                             : weave.last();
    Input input = errand.next(guide, guide.selves[self], weave.strand(self).held());
    if (input.held.has(Key::warp) && !weave.inPodThroughout(level, self)) {
      input = {};
    }
    weave.strand(self).append(input.held, input.click);
  }
  const bool wasOut = weave.last().live().presence == Presence::out;
  findings_.effort += tickEffort_;
  if (!weave.advance(level)) {
    return false;
  }
  const World& last = weave.last();
  if (won(last)) {
    findings_.win = weave.tapes();
  } else if (wasOut && last.live().presence == Presence::home && ground_.carriesOver &&
             weave.loops() < kMaxLoops) {
    findings_.sequel = {weave.premise(), nextLoop(level, last), weave.strands()};
  }
  return !allHome(last) && findings_.effort < kMostEffort;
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
  std::shared_ptr<const Moment> moment;
  for (const Sight& sight : sights_) {
    if (std::exchange(noted_[sight.key % noted_.size()], sight.key) == sight.key) {
      continue;
    }
    const bool wanted = archive_->wants(sight.key, wear);
    if (wanted && !moment) {
      moment = std::make_shared<const Moment>(now_);
    }
    findings_.sightings.push_back(
        {sight, impression.stage(), impression.odd(), wear, wanted ? moment : nullptr});
  }
}

}  // namespace yesterself::solving
