#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "search/solver/archive.hpp"
#include "search/solver/dice.hpp"
#include "search/solver/scout.hpp"
#include "search/solver/whim.hpp"

namespace yesterself::solving {

/// A start that one more loop could have, and the keys that led to it.
struct Sequel {
  std::shared_ptr<const Premise> premise;
  World start;
  std::vector<Strand> strands;
};

/// What an outing brings back.
struct Findings {
  std::vector<Sighting> sightings;
  std::vector<std::uint64_t> aims;
  std::optional<Sequel> sequel;
  std::vector<Tape> win;
  std::int64_t effort = 0;
};

/// Plays on from a moment for a few errands, in the real simulation. It changes nothing but
/// itself, so that any number can be under way at once.
class Outing {
 public:
  /// `ground` must outlive it.
  explicit Outing(const Ground& ground);

  void go(const Archive& archive, const Archive::Lead& lead, std::uint64_t seed);
  Findings& findings() { return findings_; }

 private:
  bool playScripts();
  void wander(std::size_t first);
  bool bringEveryoneHome();
  bool pileUp(std::size_t base);
  Subpixels aimFrom(Subpixels x);
  std::optional<std::size_t> heave();
  bool isFree(std::size_t self) const;
  std::optional<std::size_t> anyFree();
  void send(std::size_t self, Errand (Whim::*idea)() = &Whim::errand);
  std::optional<std::size_t> seizeAChance();
  bool runErrandOf(std::optional<std::size_t> self);
  void obeyRulesOfTime(std::size_t self);
  bool tick();
  void takeNote(bool atRest);

  const Ground& ground_;
  Scout scout_;
  const Archive* archive_ = nullptr;
  Dice dice_;
  Moment now_;
  std::int64_t tickEffort_ = 1;
  std::int64_t mostEffort_ = 0;
  std::uint64_t lastDigest_ = 0;
  std::vector<Sight> sights_;
  std::array<std::uint64_t, 512> noted_{};  ///< Some of the sights that it has noted already.
  Findings findings_;
};

}  // namespace yesterself::solving
