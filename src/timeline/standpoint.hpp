#pragma once

#include <span>

#include "timeline/chronicle.hpp"

namespace yesterself {

/// A moment of an attempt, from which the rest of it is seen.
struct Standpoint {
  const Chronicle& chronicle;
  const World& world;

  const Level& level() const { return chronicle.level(); }
  std::span<const Tape> tapes() const { return chronicle.tapes(); }
  LoopId loop() const { return world.liveId(); }
  const LoopRecord& record() const { return chronicle.record(loop()); }
  /// Whether the live tape goes on from here.
  bool hasOldFuture() const {
    return world.live().presence == Presence::out &&
           chronicle.tape(loop()).length() > world.live().clock;
  }
  /// Whether its loop has failed, here or further on.
  bool failed() const {
    return world.failure || chronicle.status(loop()).standing == Standing::broken;
  }
};

}  // namespace yesterself
