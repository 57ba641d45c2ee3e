#pragma once

#include <deque>
#include <span>

#include "timeline/keyframes.hpp"
#include "timeline/tape_deck.hpp"

namespace yesterself {

/// How long after an event it can still be drawn or heard.
inline constexpr Ticks kEventMemory = 2_seconds;

/// One moment of a loop, with what drawing it needs. It keeps close-set copies of the last few
/// seconds, so that a rewind seldom goes back to a keyframe.
class Playhead {
 public:
  explicit Playhead(const World& start);

  const World& world() const { return world_; }
  const World& previous() const { return previous_; }
  std::span<const Event> recentEvents() const;

  /// The loop must last until `tick`. The tapes must be as they were, up to the present tick.
  void seek(TapeDeck& deck, const Keyframes& keyframes, Ticks tick);
  std::size_t bytes() const;

 private:
  void restartFrom(const World& world);
  void backUpTo(Ticks tick);
  void forgetOldest();

  World world_;
  World previous_;
  std::deque<World> nearby_;  ///< Never empty.
  Events events_;             ///< Since the first of `nearby_`.
};

}  // namespace yesterself
