#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "search/solver/strand.hpp"
#include "sim/level.hpp"
#include "sim/world.hpp"

namespace yesterself::solving {

/// The same for two starts of a loop that have the same switches on and the same kinds of load.
std::uint64_t gistOf(const World& start);

/// A guess at how each loop starts. Keepsakes and timeless things make a loop depend on the end of
/// the one before, which a weave has not yet played; it checks the guess when it gets there.
struct Premise {
  explicit Premise(std::vector<World> loopStarts);

  std::vector<World> starts;
  std::uint64_t id = 0;
  std::uint64_t gist = 0;  ///< Of the last start.
};

/// All the loops of an attempt, played side by side. A self's keys are chosen once, as the last
/// loop needs them, and go to that self in every loop that it is in. So selves can wait for each
/// other in either order, and keys that would spoil an earlier loop fail at once.
class Weave {
 public:
  Weave() = default;
  /// `strands` are keys that the oldest selves are to begin with.
  Weave(std::shared_ptr<const Premise> premise, std::vector<Strand> strands);

  const std::shared_ptr<const Premise>& premise() const { return premise_; }
  std::size_t loops() const { return worlds_.size(); }
  const World& loop(std::size_t index) const { return worlds_[index]; }
  const World& last() const { return worlds_.back(); }
  const std::vector<Strand>& strands() const { return strands_; }
  Strand& strand(std::size_t self) { return strands_[self]; }

  /// How one more loop would start. Null until the youngest self has warped.
  const std::shared_ptr<const World>& sequel() const { return sequel_; }

  /// Whether an earlier loop has ended, with the warp of its live self.
  bool ended(std::size_t loop) const;
  /// Whether the self's strand must have another tick before `advance`.
  bool needsKeys(std::size_t self) const;
  /// Whether the self in this loop has played as much of its strand as it has in the last.
  bool abreast(std::size_t self, std::size_t loop) const;
  /// Whether the same keys have taken the self to different places in different loops.
  bool hasStrayed(std::size_t self) const;
  bool inPodThroughout(const Level& level, std::size_t self) const;

  /// Takes a tick of the last loop, and as much of the others as the strands allow: stasis can
  /// hold a self back in one loop only. Returns false if any of them fails.
  bool advance(const Level& level);

  std::vector<Tape> tapes() const;
  std::size_t bytes() const;

 private:
  bool tick(const Level& level, World& world) const;

  std::shared_ptr<const Premise> premise_;
  std::shared_ptr<const World> sequel_;
  std::vector<World> worlds_;
  std::vector<Strand> strands_;
};

}  // namespace yesterself::solving
