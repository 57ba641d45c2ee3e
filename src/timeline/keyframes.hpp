#pragma once

#include <cstddef>
#include <deque>

#include "sim/world.hpp"

namespace yesterself {

/// The memory that a copy of the world takes.
std::size_t bytesOf(const World& world);

/// Copies of one loop's world at even intervals, from tick 0.
class Keyframes {
 public:
  explicit Keyframes(World start);

  const World& start() const { return frames_.front(); }
  /// The latest that is not after `tick`.
  const World& before(Ticks tick) const;
  /// Keeps the world if it is the next one due, and says whether it was.
  bool offer(const World& world);
  void forgetAfter(Ticks tick);

  /// Drops every other one.
  void thin();
  bool canThin() const { return frames_.size() > 1; }
  Ticks interval() const { return interval_; }
  std::size_t bytes() const { return bytes_; }

 private:
  void recount();

  std::deque<World> frames_;
  Ticks interval_{32};
  std::size_t bytes_ = 0;
};

}  // namespace yesterself
