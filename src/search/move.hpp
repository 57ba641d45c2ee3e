#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "timeline/tape_deck.hpp"

namespace yesterself {

/// One thing that a person would do in one go. A route is a chain of these, which is why it has
/// no jitter: each holds a direction at most once.
struct Move {
  enum class Kind : std::uint8_t {
    stride,  ///< Runs on to the next tile, and is still running at its end.
    stop,
    jump,
    dropThrough,
    steer,  ///< Through the air, after an edge or a launch.
    climb,  ///< One tile.
    wait,   ///< Until something near has changed.
  };

  Kind kind = Kind::wait;
  int tiles = 0;  ///< Rightwards from the self's tile; downwards for a climb.
  Ticks delay;    ///< Before the direction is pressed.
};

/// Where a route has got to.
struct Stance {
  World world;
  KeySet held;
};

/// Standing or hanging, and not running.
bool isStill(const Self& self);

/// Carries out moves in the real simulation, beside the elders' tapes.
class Pilot {
 public:
  /// All three must outlive it.
  Pilot(const Level& level, std::span<const Tape> elders, std::span<const ThingId> avoiding)
      : level_(level), elders_(elders), avoiding_(avoiding), deck_(level, elders) {}

  /// Returns false if it ends in a failure, touches what is avoided, or gets nowhere. The live
  /// self's inputs are appended to `inputs`, if given.
  bool perform(Stance& stance, const Move& move, std::vector<Input>* inputs = nullptr);

  /// Ticks simulated so far: the measure of a search's work.
  std::int64_t ticksTaken() const { return ticksTaken_; }

 private:
  bool tick(Stance& stance, KeySet keys);
  bool stride(Stance& stance, int way);
  bool stop(Stance& stance);
  bool fly(Stance& stance, const Move& move);
  bool climb(Stance& stance, int way);
  bool wait(Stance& stance);

  const Level& level_;
  std::span<const Tape> elders_;
  std::span<const ThingId> avoiding_;
  TapeDeck deck_;
  std::vector<Input>* inputs_ = nullptr;
  std::int64_t ticksTaken_ = 0;
};

}  // namespace yesterself
