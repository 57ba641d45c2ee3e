#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "search/solver/archive.hpp"
#include "search/solver/outing.hpp"

namespace yesterself::solving {

/// Tick 0, with the oldest selves set to play `strands`.
Archive::Lead startOf(std::shared_ptr<const Premise> premise, std::vector<Strand> strands,
                      bool scripted);

/// The search for a win with one number of loops.
class Expedition {
 public:
  /// Adds a premise, or another way for the elders to meet one that it has. `strands` may be empty.
  void welcome(std::shared_ptr<const Premise> premise, std::vector<Strand> strands, Dice& dice);
  /// Whether it has room for the premise, and does not have it yet.
  bool lacks(const Premise& premise) const;

  const Archive& archive() const { return archive_; }
  Archive::Lead draw(Dice& dice);
  /// Takes in an outing's sights. Returns how many were new. What the search with `fewer` loops
  /// has seen is no news.
  int learn(Findings& findings, const Expedition* fewer);
  /// Whether it has gone on long enough from this start.
  bool isSpent() const;
  /// Whether start after start has run out of new things to see.
  bool exhausted() const;
  /// Forgets all but its premises. A search by chance that has gone astray does better to begin
  /// again, and this also bounds its memory.
  void startAfresh();

  std::int64_t effort() const { return effort_; }
  std::int64_t effortSinceNews() const { return effort_ - effortAtNews_; }

 private:
  struct Opening {
    std::shared_ptr<const Premise> premise;
    std::vector<Strand> strands;
    int tries = 0;
  };

  Archive::Lead open(Dice& dice);
  bool hasRunDry() const;

  std::vector<Opening> openings_;
  Archive archive_;
  std::int64_t effort_ = 0;
  std::int64_t effortAtStart_ = 0;
  std::int64_t effortAtNews_ = 0;
  std::int64_t effortAtLastSight_ = 0;
  std::int64_t lifetime_ = 10'000'000;
  int timesRunDry_ = 0;
};

}  // namespace yesterself::solving
