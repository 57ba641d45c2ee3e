#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

#include "search/solver/dice.hpp"
#include "search/solver/errand.hpp"
#include "search/solver/sights.hpp"
#include "search/solver/weave.hpp"

namespace yesterself::solving {

/// A weave, and what each of its selves is in the middle of.
struct Moment {
  Weave weave;
  std::vector<Errand> errands;

  std::size_t bytes() const;
};

/// A sight, as an outing brings it back.
struct Sighting {
  Sight sight;
  Stage stage = Stage::seeking;
  bool odd = false;
  Ticks wear;
  double wayLeft = 0;
  std::shared_ptr<const Moment> moment;  ///< Only if the archive wanted it.
  std::size_t bytes = 0;  ///< Of the moment, for the first of the sightings that share it.
};

/// For each sight that a search has seen, the best moment that had it. The search goes on from the
/// sights that it has seen least and tried least, so it spends itself at the edge of what it knows.
class Archive {
 public:
  struct Lead {
    std::shared_ptr<const Moment> moment;
    std::size_t self = 0;
    bool scripted = false;  ///< The elders' strands are to be played out first.
  };

  Archive();

  /// How many outings have seen this, or have set out to.
  std::uint32_t timesSeen(std::uint64_t key) const { return slots_[slotOf(key)].seen; }
  bool wants(std::uint64_t key, Ticks wear) const;

  void count(std::uint64_t key);
  /// Returns whether the sight is new.
  bool add(Sighting sighting);
  /// Where to go on from. It must not be empty.
  Lead draw(Dice& dice);

  std::size_t size() const { return entries_.size(); }
  /// An estimate.
  std::size_t bytes() const;

 private:
  struct Slot {
    std::uint64_t key = 0;
    std::uint32_t seen = 0;
    std::uint32_t entry = 0;  ///< One more than its index, or 0.
  };
  struct Entry {
    Lead lead;
    std::uint64_t key = 0;
    Ticks wear;
    double promise = 1;  ///< How many tries it deserves, for one of the dullest.
    std::uint32_t tries = 0;
    std::uint32_t bytes = 0;
  };
  /// A heap of entries by how little is left to learn from them, which may be out of date.
  using Shelf = std::vector<std::pair<double, std::uint32_t>>;

  std::size_t slotOf(std::uint64_t key) const;
  Slot& claim(std::uint64_t key);
  double stalenessOf(const Entry& entry) const;
  Lead drawFrom(Shelf& shelf);

  std::vector<Slot> slots_;  ///< Open addressing; a power of two.
  std::size_t slotsUsed_ = 0;
  std::vector<Entry> entries_;
  std::array<Shelf, kGrainCount * kStageCount * 2> shelves_;
  std::size_t momentBytes_ = 0;
};

}  // namespace yesterself::solving
