#pragma once

#include <optional>

#include "sim/world.hpp"
#include "timeline/tape.hpp"

// What a tape means on a self's own clock, whichever `Manner` it is played in.

namespace yesterself {

/// The keys that the self seems to press, up to `until` or so. Backwards, left and right change
/// places, and a tape that repeats has no warp.
Tape tapeAsPlayed(const Tape& tape, Manner manner, Ticks until);

/// The ticks up to `until` on which a tape that repeats begins again.
std::vector<Ticks> lapsOf(const Tape& tape, Manner manner, Ticks until);

/// The first tick from its present one on at which a past self does something.
std::optional<Ticks> nextActionOf(const Tape& tape, const Self& self);

/// For how long it has done nothing.
Ticks idleTimeOf(const Tape& tape, const Self& self);

enum class Stretching : std::uint8_t { everyLane, thisLane };

/// Where a stretch at the world's tick `now` parts a self's tape, if it does.
std::optional<Ticks> seamOf(const Tape& tape, const Self& self, Ticks now, Stretching stretching);

/// Whether only the live self can bring this one's loop to an end.
inline bool waitsOnLiveSelf(const Self& self) {
  return self.playback.manner == Manner::repeating || self.playback.pedal;
}

}  // namespace yesterself
