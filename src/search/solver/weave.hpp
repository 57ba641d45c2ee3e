#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "search/solver/premise.hpp"
#include "search/solver/strand.hpp"
#include "sim/level.hpp"
#include "sim/world.hpp"

namespace yesterself::solving {

/// All the loops of an attempt, played side by side. A self's keys are chosen once, as its
/// `leadingLoop` needs them, and go to that self in every loop that it is in. So selves can wait
/// for each other in either order, and keys that would spoil an earlier loop fail at once.
class Weave {
 public:
  Weave() = default;
  /// `strands` are keys that the oldest selves are to begin with.
  Weave(std::shared_ptr<const Premise> premise, std::vector<Strand> strands);

  const std::shared_ptr<const Premise>& premise() const { return premise_; }
  std::size_t loops() const { return worlds_.size(); }
  const World& loop(std::size_t index) const { return worlds_[index]; }
  const World& last() const { return worlds_.back(); }
  /// The last loop, unless the pod has forgotten the self by then.
  std::size_t leadingLoop(std::size_t self) const;
  /// As it is in that loop.
  const Self& self(std::size_t index) const { return worlds_[leadingLoop(index)].selves[index]; }
  const std::vector<Strand>& strands() const { return strands_; }
  Strand& strand(std::size_t self) { return strands_[self]; }

  /// How one more loop would start. Null until the youngest self has warped.
  const std::shared_ptr<const World>& sequel() const { return sequel_; }

  std::uint64_t sequelGist() const { return sequelGist_; }

  /// Whether an earlier loop has ended, with the warp of its live self.
  bool ended(std::size_t loop) const;
  /// Whether every self is home, forgotten or not.
  bool finished() const;
  /// Whether the self's strand must have another tick before `advance`.
  bool needsKeys(std::size_t self) const;
  /// Whether the self in this loop has played as much of its strand as in its leading one.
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
  bool bringEarlierLoopsTo(const Level& level, Ticks until);
  void shareSights(std::size_t loop);

  std::shared_ptr<const Premise> premise_;
  std::shared_ptr<const World> sequel_;
  std::uint64_t sequelGist_ = 0;
  std::vector<World> worlds_;
  std::vector<Strand> strands_;
};

}  // namespace yesterself::solving
