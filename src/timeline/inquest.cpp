#include "timeline/inquest.hpp"

#include <algorithm>
#include <utility>

namespace yesterself {
namespace {

/// A thing that switched longer ago than this is not worth rewinding to.
constexpr Ticks kLongestCause = 5_seconds;

bool isAboutLoad(const std::optional<Influence>& influence) {
  return influence && (influence->kind == InfluenceKind::missedLoad ||
                       influence->kind == InfluenceKind::tookOtherLoad);
}

/// The mistake behind a shut door is made when it shuts, not when a self runs into it.
Ticks whenCaused(const World& world, std::optional<ThingId> thing, Ticks effect) {
  const Ticks switched = thing ? world.thing(*thing).since : effect;
  return switched > 0_ticks && effect - switched <= kLongestCause ? std::min(switched, effect)
                                                                  : effect;
}

}  // namespace

Inquest::Inquest(const World& start, const World& end, std::optional<World> reference)
    : explanation_{*end.failure}, now_{start} {
  const Manner manner = start.self(subject()).playback.manner;
  // One that lives backwards cannot leave its path, and one that notices a thing need not have.
  if (reference && manner != Manner::backwards && end.failure->kind != FailureKind::noticed) {
    explanation_.reference = reference->liveId();
    former_ = Take{*reference};
    reference_ = std::move(reference);
  }
  if (manner == Manner::repeating) {
    explanation_.lap = 1;
  }
  if (explanation_.reference == subject()) {
    undisturbed_ = start;
  }
  const auto& took = end.self(subject()).took;
  if (end.failure->cause == FailureCause::nothingToTake) {
    explanation_.missing =
        end.failure->surprise.expected == Seen::bomb ? LoadKind::bomb : LoadKind::crate;
  } else if (end.failure->kind == FailureKind::emptyHanded && took) {
    explanation_.missing = took->kind;
  }
}

void Inquest::work(const Level& level, std::span<const Tape> tapes, Ticks budget) {
  TapeDeck deck{level, tapes};
  TapeDeck formerDeck{level, tapes};
  for (; !done_ && budget > 0_ticks; --budget) {
    if (!over(now_.world) && formerIsOut()) {
      followBoth(level, deck, formerDeck);
    } else if (!over(now_.world)) {
      followAlone(level, deck);
    } else if (formerIsOut()) {
      advanceFormer(formerDeck);
    } else {
      conclude();
    }
    followLap();
    if (undisturbed_ && !over(*undisturbed_) && undisturbed_->tick < now_.world.tick) {
      deck.advance(*undisturbed_, Input{});
    }
    if (!liveWarp_ && now_.world.live().presence == Presence::home) {
      liveWarp_ = now_.world.tick - 1_ticks;
    }
  }
}

bool Inquest::formerIsOut() const {
  return former_ && !over(former_->world) &&
         former_->world.self(subject()).playback.origin == 0_ticks &&
         former_->world.self(subject()).presence == Presence::out;
}

void Inquest::advance(TapeDeck& deck, Take& take) const {
  take.before = take.world.self(subject());
  take.events.clear();
  deck.advance(take.world, &take.events);
}

void Inquest::advanceFormer(TapeDeck& deck) {
  advance(deck, *former_);
  explanation_.formerPath.add(former_->world.tick, former_->world.self(subject()).body.feet);
}

void Inquest::followAlone(const Level& level, TapeDeck& deck) {
  advance(deck, now_);
  // With no path to compare, a door that stopped it is the only likely reason to be left out.
  const auto barrier = barrierMet(level, now_, subject());
  if (barrier && explanation_.failure.cause == FailureCause::outsidePod) {
    note(influenceOf(InfluenceKind::stopped, now_, subject(), barrier));
  }
}

void Inquest::followBoth(const Level& level, TapeDeck& deck, TapeDeck& formerDeck) {
  const SelfId id = subject();
  const Self& self = now_.world.self(id);
  const Self& formerSelf = former_->world.self(id);
  if (!advancesTape(former_->world, formerSelf)) {
    if (formerSelf.playback.pedal && !self.playback.pedal && formerSelf.body.moved != Point{}) {
      note(influenceOf(InfluenceKind::notSustained, now_, id, formerSelf.playback.pedal));
    }
    advanceFormer(formerDeck);
    return;
  }

  const Ticks lag = now_.world.tick - lapStart_ - former_->world.tick;
  const bool bothSlowed = self.body.pace == Pace::slowed && formerSelf.body.pace == Pace::slowed;
  const bool waits = !advancesTape(now_.world, self);
  advance(deck, now_);
  if (waits) {
    const bool longer = lag >= lag_ && !bothSlowed;
    if (longer) {
      note(heldBack(now_, id));
    }
    if (longer || explanation_.diverged) {
      trackPath(false);
    }
    return;
  }

  if (lag < lag_ && !bothSlowed && now_.before.body.feet == formerSelf.body.feet) {
    note(letGo(now_, *former_, id));
  }
  lag_ = lag;
  advanceFormer(formerDeck);
  if (formerSelf.presence != Presence::out || self.presence != Presence::out ||
      self.playback.origin != now_.before.playback.origin) {
    // Warping and dying stop a body, which is not leaving a path.
    return;
  }
  const bool together =
      self.body.feet == formerSelf.body.feet && self.body.velocity == formerSelf.body.velocity;
  if (!together) {
    note(movedDifferently(level, now_, *former_, id));
  }
  note(loadedDifferently(now_, *former_, id));
  trackPath(together && lag == 0_ticks);
}

/// Each lap is held against the first of the other loop, and starts with a clean record.
void Inquest::followLap() {
  if (now_.world.failure || now_.events.empty() ||
      std::ranges::none_of(std::exchange(now_.events, {}), [&](const Event& event) {
        return event.kind == EventKind::lapped && event.self == subject();
      })) {
    return;
  }
  ++*explanation_.lap;
  lapStart_ = now_.world.tick;
  lag_ = 0_ticks;
  if (reference_) {
    former_ = Take{*reference_};
  }
  trackPath(true);
  explanation_.influence.reset();
}

void Inquest::trackPath(bool onPath) {
  const Point feet = now_.world.self(subject()).body.feet;
  if (onPath) {
    explanation_.diverged.reset();
    explanation_.path.clear();
    explanation_.formerPath.clear();
    explanation_.formerPath.add(now_.world.tick, feet);
    if (!isAboutLoad(explanation_.influence)) {
      explanation_.influence.reset();
    }
  } else if (!explanation_.diverged) {
    explanation_.diverged = now_.world.tick - 1_ticks;
  }
  explanation_.path.add(now_.world.tick, feet);
}

void Inquest::note(std::optional<Influence> influence) {
  if (!influence) {
    return;
  }
  if (const auto& last = explanation_.influence) {
    const bool sameSource = last->thing == influence->thing && last->other == influence->other;
    const bool goesOn = sameSource && last->kind == influence->kind;
    // A crate that it missed says more than the same crate missing from under its feet.
    const bool outranked =
        isAboutLoad(last) && !isAboutLoad(influence) && (sameSource || explanation_.missing);
    if (goesOn || outranked) {
      return;
    }
  }
  causeTick_ = whenCaused(now_.world, influence->thing, influence->tick);
  explanation_.influence = influence;
}

void Inquest::conclude() {
  const Failure& failure = explanation_.failure;
  Ticks moment = failure.tick;
  if (explanation_.influence) {
    moment = causeTick_;
  } else if (failure.kind != FailureKind::dead) {
    moment = whenCaused(now_.world, failure.thing, explanation_.diverged.value_or(failure.tick));
  }
  explanation_.goBackTo = std::max(0_ticks, std::min(moment, liveWarp_.value_or(moment)) - kRunUp);
  explanation_.ownFault = explanation_.diverged && undisturbed_ && undisturbed_->failure == failure;
  done_ = true;
}

}  // namespace yesterself
