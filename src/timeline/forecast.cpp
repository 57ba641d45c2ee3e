#include "timeline/forecast.hpp"

#include <algorithm>

#include "timeline/keyframes.hpp"
#include "timeline/manners.hpp"
#include "timeline/tape_deck.hpp"

namespace yesterself {
namespace {

/// Checking that the live self stood still costs a step a tick, so after this it is not worth it.
constexpr Ticks kLongestCatchUp = 1_seconds;

}  // namespace

void Forecast::follow(const Level& level, std::span<const Tape> tapes, const World& now) {
  if (now == now_) {
    return;
  }
  const Ticks passed = now.tick - now_.tick;
  if (now.selves.size() == now_.selves.size() && passed <= kLongestCatchUp &&
      now.tick <= ahead_.tick) {
    TapeDeck deck{level, tapes};
    while (now_.tick < now.tick) {
      deck.advance(now_, Input{});
    }
  }
  if (now == now_) {
    for (auto& samples : samples_) {
      samples.erase(samples.begin(),
                    samples.begin() + std::min<std::ptrdiff_t>(passed.count, std::ssize(samples)));
    }
  } else {
    ahead_ = now_ = now;
    samples_.resize(now.selves.size());
    for (auto& samples : samples_) {
      samples.clear();
    }
    sample();
  }

  nextActions_.clear();
  for (std::size_t past = 0; past < indexOf(now.liveId()); ++past) {
    nextActions_.push_back(nextActionOf(tapes[past], now.selves[past]));
  }
}

void Forecast::extend(const Level& level, std::span<const Tape> tapes, Ticks budget) {
  TapeDeck deck{level, tapes};
  for (; budget > 0_ticks && !complete(); --budget) {
    deck.advance(ahead_, Input{});
    sample();
  }
}

bool Forecast::complete() const { return over(ahead_) || ahead_.tick >= now_.tick + kHorizon; }

void Forecast::sample() {
  for (std::size_t id = 0; id < samples_.size(); ++id) {
    if (const Self& self = ahead_.selves[id]; self.presence != Presence::home) {
      samples_[id].push_back({self.body.feet, self.clock});
    }
  }
}

std::vector<TrailPoint> Forecast::path(SelfId self, Ticks length) const {
  std::vector<TrailPoint> points;
  if (indexOf(self) < samples_.size()) {
    const auto& samples = samples_[indexOf(self)];
    for (Ticks ahead; ahead <= length && ahead.count < std::ssize(samples); ++ahead) {
      points.push_back({now_.tick + ahead, samples[ahead.count].feet});
    }
  }
  return points;
}

std::optional<Ticks> Forecast::countdown(SelfId self) const {
  if (indexOf(self) >= nextActions_.size() || now_.self(self).presence != Presence::out) {
    return std::nullopt;
  }
  const auto action = nextActions_[indexOf(self)];
  if (!action || *action == now_.self(self).clock) {
    return std::nullopt;
  }
  const auto& samples = samples_[indexOf(self)];
  const auto due = std::ranges::lower_bound(samples, *action, {}, &Sample::clock);
  if (due != samples.end()) {
    return Ticks{static_cast<std::int32_t>(due - samples.begin())};
  }
  const Self& later = ahead_.self(self);
  if (later.body.pace == Pace::frozen || later.playback.pedal) {
    return std::nullopt;
  }
  const int slowness = later.body.pace == Pace::slowed ? 2 : 1;
  return ahead_.tick - now_.tick + (*action - later.clock) * slowness;
}

std::optional<Failure> Forecast::failure() const { return ahead_.failure; }

std::size_t Forecast::bytes() const {
  std::size_t total = bytesOf(now_) + bytesOf(ahead_);
  for (const auto& samples : samples_) {
    total += samples.size() * sizeof(Sample);
  }
  return total;
}

}  // namespace yesterself
