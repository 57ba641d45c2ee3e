#pragma once

#include <memory>
#include <optional>
#include <span>

#include "sim/level.hpp"
#include "timeline/keyframes.hpp"
#include "timeline/tape.hpp"

namespace yesterself {

/// A self that is drawn but touches nothing.
struct SelfOutline {
  SelfId id{};
  Self previous;  ///< One tick earlier, to interpolate from.
  Self now;
};

/// A loop that might have been, run beside the real one for its outlines. No failure stops it.
class SideRun {
 public:
  SideRun(std::shared_ptr<const Level> level, const World& start);

  void seek(std::span<const Tape> tapes, Ticks tick);
  /// Call when a tape changes from `tick` on.
  void forgetAfter(Ticks tick);

  const World& world() const { return world_; }
  /// Nothing unless the self is out.
  std::optional<SelfOutline> outline(SelfId id) const;
  std::size_t bytes() const;

 private:
  std::shared_ptr<const Level> level_;
  Keyframes keyframes_;
  World world_;
  World previous_;
};

}  // namespace yesterself
