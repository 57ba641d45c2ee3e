#pragma once

#include <optional>
#include <span>
#include <vector>

#include "sim/world.hpp"
#include "timeline/tape.hpp"
#include "timeline/trail.hpp"

namespace yesterself {

/// A self kept a source on: it stood on a plate, or set off a lever, a button or a beacon.
struct SignalSpan {
  Ticks start;
  Ticks end;
  ThingId source{};
  SignalId signal{};
  bool operator==(const SignalSpan&) const = default;
};

/// A self's tape was stopped or slowed.
struct PaceSpan {
  Ticks start;
  Ticks end;
  Ticks clock;  ///< Its own, at `start`.
  Pace pace = Pace::frozen;
  bool sustained = false;  ///< By a pedal, so that its body went on.
  bool operator==(const PaceSpan&) const = default;
};

/// What the timeline shows of one self. Every time is the world's, and every list is in order.
struct Lane {
  SelfId self{};
  /// It belongs to a later loop than the cursor's, so only its tape is known.
  bool later = false;
  Manner manner = Manner::forwards;
  std::vector<Ticks> laps;  ///< When it begins again.
  std::vector<Press> presses;
  std::vector<TimedClick> clicks;
  std::vector<SignalSpan> signals;
  std::vector<PaceSpan> gaps;
  std::optional<Ticks> warp;       ///< When its tape warps, whether or not it gets home.
  std::optional<Failure> failure;  ///< Its own, behind or ahead.
  std::vector<TrailPoint> plot;    ///< Its position against time.
};

/// The world's tick on which a self takes its own tick `clock`, given all its gaps in order.
Ticks worldTickOf(std::span<const PaceSpan> gaps, Ticks clock);

/// The first of the world's ticks on which a tape has nothing left to do.
Ticks worldLengthOf(const Tape& tape, std::span<const PaceSpan> gaps);

/// Gives a lane that has its manner and its gaps the warp, and the laps, the presses and clicks
/// between two of the world's ticks.
void fillFromTape(Lane& lane, const Tape& tape, Ticks from, Ticks to);

}  // namespace yesterself
