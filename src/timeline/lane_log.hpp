#pragma once

#include <optional>
#include <span>
#include <vector>

#include "sim/event.hpp"
#include "sim/level.hpp"
#include "timeline/lane.hpp"

namespace yesterself {

/// Watches a loop go by, and notes what its lanes show that the tapes do not.
class LaneLog {
 public:
  explicit LaneLog(const World& start);

  /// Call after each tick, with that tick's events.
  void observe(const Level& level, const World& world, std::span<const Event> events);
  void forgetAfter(Ticks tick);
  /// A log that goes on from the end of this one, `world`, with only what is still under way.
  LaneLog sequel(const World& world) const;

  /// Adds the signals and the plot between two ticks to a lane, after those that it has.
  void fill(Lane& lane, Ticks from, Ticks to) const;
  /// Adds the gaps that last beyond `from`, in the same way.
  void fillGaps(Lane& lane, Ticks from) const;
  std::span<const PaceSpan> gaps(SelfId self) const { return notes_[indexOf(self)].gaps; }
  /// The tick on which a self warped home.
  std::optional<Ticks> homeAt(SelfId self) const { return notes_[indexOf(self)].home; }
  std::size_t bytes() const;

 private:
  struct Notes {
    std::vector<SignalSpan> signals;
    std::vector<std::size_t> open;  ///< The signals that reach the latest tick.
    std::vector<PaceSpan> gaps;
    TrailLog plot;
    std::optional<Ticks> home;
  };

  void noteBodies(const World& world);
  void notePlates(const Level& level, const World& world);
  void noteSwitches(const Level& level, const World& world, std::span<const Event> events);
  static void hold(const Level& level, ThingId source, Ticks tick, Notes& notes);

  std::vector<Notes> notes_;
};

}  // namespace yesterself
