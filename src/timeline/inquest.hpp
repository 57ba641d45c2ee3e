#pragma once

#include <optional>
#include <span>

#include "timeline/explanation.hpp"
#include "timeline/influence.hpp"
#include "timeline/tape_deck.hpp"

namespace yesterself {

/// How long before a failure, or its cause, play goes on.
inline constexpr Ticks kRunUp = 1_seconds;

/// Works out an `Explanation`, in slices, by running the loop that failed beside the one in which
/// the self last got home.
class Inquest {
 public:
  /// `start` and `reference` are tick 0 of those loops, and `end` is the world that failed.
  Inquest(const World& start, const World& end, std::optional<World> reference);

  /// Takes about `budget` ticks of each loop.
  void work(const Level& level, std::span<const Tape> tapes, Ticks budget);
  bool done() const { return done_; }
  /// Complete once `done`.
  const Explanation& explanation() const { return explanation_; }

 private:
  SelfId subject() const { return explanation_.failure.self; }
  bool formerIsOut() const;
  void advance(TapeDeck& deck, Take& take) const;
  void advanceFormer(TapeDeck& deck);
  void followAlone(const Level& level, TapeDeck& deck);
  void followBoth(const Level& level, TapeDeck& deck, TapeDeck& formerDeck);
  void followLap();
  void trackPath(bool onPath);
  void note(std::optional<Influence> influence);
  void conclude();

  Explanation explanation_;
  Take now_;
  std::optional<Take> former_;  ///< Kept level with `now_` on the self's own clock.
  std::optional<World> reference_;
  Ticks lapStart_;   ///< The world's tick at which `former_` was set going.
  Ticks lag_;        ///< How much later than `former_` the self took its latest tick.
  Ticks causeTick_;  ///< When the thing behind the influence switched, if lately.
  std::optional<Ticks> liveWarp_;
  std::optional<World> undisturbed_;  ///< `now_`, had the live self stood still.
  bool done_ = false;
};

}  // namespace yesterself
