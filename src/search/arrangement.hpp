#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "search/route.hpp"

namespace yesterself {

/// Several loops being written together, one self's errand at a time while the rest stand still.
/// A self's keys must work in its own loop and in every later one, so it has a world for each.
class Arrangement {
 public:
  /// `count` more selves after the finished loops of `tapes`, which leave the world at `start`.
  Arrangement(const Level& level, std::vector<Tape> tapes, World start, int count);

  std::span<const Tape> tapes() const { return tapes_; }
  /// Oldest first. In each the live self is one whose tape is still being written.
  std::span<const World> worlds() const { return worlds_; }
  const World& last() const { return worlds_.back(); }

  /// Writes keys on the tape of the live self of `worlds()[loop]`, to start now.
  void write(std::size_t loop, const Route& route);
  /// Runs every loop until what is written is done. Returns false if one fails.
  bool catchUp(const Level& level);
  /// Whether keys are written that have not been run.
  bool pending() const;

  /// The tapes, with a warp now for each self that lacks one.
  std::vector<Tape> warpedTapes() const;
  std::size_t bytes() const;

 private:
  std::vector<Tape> tapes_;
  std::vector<World> worlds_;
  std::array<Ticks, kMaxLoops> writtenUntil_{};  ///< By loop, on its live self's clock.
};

/// Where each self and load is and what is switched on, roughly, as a hash for each such fact.
std::vector<std::uint64_t> factsOf(const Level& level, const World& world);

}  // namespace yesterself
