#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "timeline/keyframes.hpp"
#include "timeline/lane_log.hpp"
#include "timeline/tape.hpp"

namespace yesterself {

/// A place in the timeline.
struct Moment {
  LoopId loop{};
  Ticks tick;
  bool operator==(const Moment&) const = default;
};

enum class Standing : std::uint8_t {
  unknown,  ///< Not run yet, or after a loop that does not lead to it.
  open,     ///< Its tape has no warp yet.
  stands,
  won,
  broken,  ///< Something goes wrong before its live self warps.
};

struct LoopStatus {
  Standing standing = Standing::unknown;
  /// What breaks it; or, if it stands, the paradox after its warp.
  std::optional<Failure> failure;
};

/// What is known of one loop, which has been run as far as `frontier`.
struct LoopRecord {
  explicit LoopRecord(const World& start) : keyframes(start), log(start), frontier(start) {}

  Keyframes keyframes;
  LaneLog log;
  World frontier;
  std::optional<World> sequel;  ///< Tick 0 of the next loop, once the live self has warped.
};

/// The tapes, and a record of each loop that always agrees with them: a change to a tape drops
/// what it could affect, and `run` makes it again.
class Chronicle {
 public:
  /// For the keyframes of all loops together.
  static constexpr std::size_t kKeyframeBudget = std::size_t{2000} * 1000;

  Chronicle(std::shared_ptr<const Level> level, Seed seed, std::vector<Tape> tapes);

  const Level& level() const { return *level_; }
  const std::shared_ptr<const Level>& sharedLevel() const { return level_; }
  Seed seed() const { return records_.front().frontier.seed; }
  std::span<const Tape> tapes() const { return tapes_; }
  const Tape& tape(LoopId loop) const { return tapes_[indexOf(loop)]; }

  /// The loops that have begun to be run. There is always a first.
  std::span<const LoopRecord> records() const { return records_; }
  const LoopRecord& record(LoopId loop) const { return records_[indexOf(loop)]; }
  LoopId latest() const { return records_.back().frontier.liveId(); }
  LoopStatus status(LoopId loop) const;
  /// Whether the level allows a loop after this one.
  bool hasRoomAfter(LoopId loop) const;
  /// Whether the loop has been run until it is over, or to the end of a tape with no warp.
  bool settled(LoopId loop) const;
  /// Whether the loop has run out with no win, and another may follow it.
  bool leadsOn(LoopId loop) const;
  /// Whether every loop that can be reached is settled.
  bool complete() const;

  /// Runs the latest loop for at most `budget` ticks, and begins the next once it is settled.
  void run(Ticks budget);
  /// Runs a loop that has begun until `tick`, or until it is over.
  void runTo(LoopId loop, Ticks tick);

  void replaceTapes(std::vector<Tape> tapes);
  /// Hands the live self's tape to `change`, which must leave it the same up to `now`.
  template <class Change>
  void changeFuture(const World& now, Change change) {
    forgetAfter(now);
    change(tapes_[indexOf(now.liveId())]);
  }
  /// Adds an empty tape after the last, which must stand.
  void addLoop();
  /// Takes away the empty tapes at the end that come after `loop`.
  void dropEmptyLoopsAfter(LoopId loop);

  std::size_t bytes() const;

 private:
  void forgetAfter(const World& now);
  void keepRecords(std::size_t count);
  template <class Done>
  void runUntil(LoopId loop, Done done);
  void thinKeyframes();

  std::shared_ptr<const Level> level_;
  std::vector<Tape> tapes_;
  std::vector<LoopRecord> records_;
};

}  // namespace yesterself
