#pragma once

#include <optional>
#include <vector>

#include "sim/level.hpp"
#include "sim/world.hpp"

namespace yesterself {

/// What seems to have stopped a search: on the way to the core, or once that is taken, to the pod.
struct Hindrance {
  Tile nearest;                    ///< The nearest that a self stood.
  std::optional<ThingId> barrier;  ///< The door or gate just beyond.
  std::optional<ThingId> source;   ///< What that barrier waits for.
  bool opened = false;             ///< Whether it was ever open, though never at the right time.
};

/// Where a search has been, and what it has seen switched.
class Footprints {
 public:
  /// `level` must outlive it.
  explicit Footprints(const Level& level);

  void add(const World& world);

  bool reachedCore() const { return reachedCore_; }
  /// Nothing if the core has been brought back to the pod.
  std::optional<Hindrance> hindrance() const;

 private:
  struct Seen {
    bool on = false;
    bool off = false;
  };

  std::size_t offsetOf(Tile tile) const;
  std::optional<ThingId> barrierAt(Tile tile) const;
  std::optional<ThingId> sourceFor(ThingId barrier) const;

  const Level& level_;
  // Since the core was first taken, if it has been, and then only its holder's.
  std::vector<bool> stoodIn_;
  std::vector<Seen> switches_;  ///< By `ThingId`.
  bool reachedCore_ = false;
  bool delivered_ = false;
};

}  // namespace yesterself
