#pragma once

#include <optional>
#include <span>

#include "timeline/chronicle.hpp"

namespace yesterself {

/// The rest of a loop whose live tape has no warp yet, were that self to stand still: the part of
/// the lanes that lies ahead. The last finished look is shown while the next is made, so the lanes
/// do not flicker as the player moves.
class Lookahead {
 public:
  struct Look {
    Ticks from;
    World world;  ///< As far as it has got.
    LaneLog log;
  };

  /// Call when the live tape changes.
  void outdate() { outdated_ = true; }
  /// Whether `work` has anything to do.
  bool busy(const LoopRecord& record) const;
  void work(const Level& level, std::span<const Tape> tapes, const LoopRecord& record,
            Ticks budget);

  /// The last finished look, if it shows more than the record does.
  const Look* beyond(const LoopRecord& record) const;
  std::size_t bytes() const;

 private:
  std::optional<Look> shown_;
  std::optional<Look> next_;
  bool outdated_ = true;
};

}  // namespace yesterself
