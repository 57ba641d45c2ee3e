#pragma once

#include <deque>
#include <optional>
#include <span>
#include <vector>

#include "sim/level.hpp"
#include "sim/world.hpp"
#include "timeline/tape.hpp"
#include "timeline/trail.hpp"

namespace yesterself {

/// The next few seconds, were the live self to stand still. While it does, each tick costs two
/// steps; otherwise the forecast starts again.
class Forecast {
 public:
  static constexpr Ticks kHorizon = 6_seconds;

  /// Starts from `now`, keeping what still holds. If a past self's tape has changed, use a new
  /// forecast.
  void follow(const Level& level, std::span<const Tape> tapes, const World& now);
  /// Looks at most `budget` ticks further.
  void extend(const Level& level, std::span<const Tape> tapes, Ticks budget);
  bool complete() const;
  /// The tick that it has looked as far as.
  Ticks reach() const { return ahead_.tick; }

  /// Where a self's feet will be on each tick from now, until it is home, `length` has passed or
  /// the forecast ends.
  std::vector<TrailPoint> path(SelfId self, Ticks length = kHorizon) const;
  /// How long until a past self that is now idle presses its next key, however far off that is.
  std::optional<Ticks> countdown(SelfId self) const;
  /// What will go wrong within the horizon. It may be the live self's own death.
  std::optional<Failure> failure() const;

  std::size_t bytes() const;

 private:
  struct Sample {
    Point feet;
    Ticks clock;
  };

  void sample();

  World now_;
  World ahead_;
  std::vector<std::deque<Sample>> samples_;        ///< By self, from `now_` while it is out.
  std::vector<std::optional<Ticks>> nextActions_;  ///< By self, on its own clock.
};

}  // namespace yesterself
