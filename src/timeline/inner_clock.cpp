#include "timeline/inner_clock.hpp"

#include <algorithm>
#include <cmath>

#include "sim/limits.hpp"
#include "sim/tuning.hpp"

namespace yesterself {
namespace {

constexpr std::size_t kMostRateChanges = 1024;
/// Keeps rounding from putting off a tick that is due at the very instant of a frame.
constexpr double kTickTolerance = 1e-6;
/// More than any timeline holds, and few enough to count.
constexpr double kMostTicksDue = double{kMaxLoopLength.count} * kMaxLoops;

constexpr double kFirstRewindRate = 1.5;
constexpr WallTime kRewindDoubling{1.2};
constexpr double kFirstForwardRate = 4;
constexpr WallTime kForwardDoubling{0.75};

}  // namespace

InnerClock::InnerClock(WallTime now) : log_{{now}}, seen_(now) {}

void InnerClock::setRate(WallTime now, double rate) {
  skipStall(now);
  if (rate != this->rate()) {
    note({now, at(now), rate});
  }
}

void InnerClock::step(WallTime now, Ticks by) {
  skipStall(now);
  note({now, at(now) + by.count, rate()});
}

Ticks InnerClock::due(WallTime now) {
  skipStall(now);
  const double inner = at(now);
  const double whole = std::floor(inner + kTickTolerance);
  const double ticks = std::clamp(whole - handedOut_, -kMostTicksDue, kMostTicksDue);
  handedOut_ = whole;
  fraction_ = std::max(0.0, inner - whole);
  return Ticks{static_cast<std::int32_t>(ticks)};
}

double InnerClock::fraction() const { return fraction_; }

double InnerClock::at(WallTime wall) const {
  const auto after = std::ranges::upper_bound(log_, wall, {}, &Change::wall);
  if (after == log_.begin()) {
    return after->inner;
  }
  const Change& change = *std::prev(after);
  return change.inner + (wall - change.wall).count() * change.rate * kTicksPerSecond;
}

void InnerClock::skipStall(WallTime now) {
  const WallTime stalled = seen_ + kLongestFrame;
  if (now > stalled && rate() != 0) {
    const Change resumed{now, at(stalled), rate()};
    note({stalled, resumed.inner, 0});
    note(resumed);
  }
  seen_ = now;
}

void InnerClock::note(Change change) {
  log_.push_back(change);
  if (log_.size() > kMostRateChanges) {
    log_.pop_front();
  }
}

double rewindRate(WallTime heldFor) {
  // Past this, a second's rewind is longer than any timeline.
  constexpr double kMostDoublings = 16;
  return -kFirstRewindRate * std::exp2(std::min(heldFor / kRewindDoubling, kMostDoublings));
}

double fastForwardRate(WallTime heldFor) {
  return std::min(kFirstForwardRate * std::exp2(heldFor / kForwardDoubling), kTopForwardRate);
}

}  // namespace yesterself
