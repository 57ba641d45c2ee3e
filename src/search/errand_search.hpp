#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "search/arrangement.hpp"
#include "search/errand.hpp"

namespace yesterself {

/// What every errand search of one level shares.
struct Territory {
  Territory(const Level& searched, Seed withSeed);

  /// Keys for one errand.
  struct Trip {
    Route keys;
    bool acts = false;  ///< It ends with a deed, after which the same self may have more to do.
  };

  const Level& level;
  Seed seed;
  Spots spots;
  DistanceField toCore;
  DistanceField toPod;
  /// Whether nothing in the level depends on the time, so that trips can be used again.
  bool steady;
  std::unordered_map<std::uint64_t, std::vector<Trip>> knownTrips;
  std::size_t bytes = 0;  ///< Held by all of the searches.
};

/// Looks for a win with a set number of loops, by a best-first search over errands. It tries
/// first the arrangements that hold a fact, or else a pair of facts, that it has not yet met.
class ErrandSearch {
 public:
  /// Is given the tapes of each arrangement in which every self is in the pod.
  using Homecoming = std::function<void(std::vector<Tape>)>;

  ErrandSearch(Territory& territory, Arrangement start);

  /// Simulates about `ticks` more.
  void work(std::int64_t ticks, const Homecoming& onHome);

  bool exhausted() const { return !flood_ && turns_.empty(); }
  int loops() const { return loops_; }
  std::int64_t ticksTaken() const { return ticksTaken_; }
  std::int64_t states() const { return static_cast<std::int64_t>(seen_.size()); }
  bool reachedCore() const { return reachedCore_; }

 private:
  /// One self's chance to run an errand.
  struct Turn {
    std::shared_ptr<const Arrangement> from;
    std::size_t loop = 0;
    int depth = 0;
  };
  /// Novelty, then stage, then distance, then depth: the least is tried first.
  using Rank = std::tuple<int, int, Ticks, int>;

  void beginTurn(const Homecoming& onHome);
  void endFlood(const Homecoming& onHome);
  void takeTrips(const std::vector<Territory::Trip>& trips, const Homecoming& onHome);
  void offerHop();
  /// The self of `resting` gets no turn, having only just walked to where it is.
  bool offer(Arrangement arrangement, std::optional<std::size_t> resting);
  int noveltyOf(const std::vector<std::uint64_t>& facts, int stage);
  std::optional<std::uint64_t> tripKey() const;

  Territory& territory_;
  int loops_;
  std::multimap<Rank, Turn> turns_;
  std::unordered_set<std::uint64_t> seen_;
  std::unordered_set<std::uint64_t> met_;
  Turn turn_;
  std::vector<Errand> errands_;
  std::optional<RouteSearch> flood_;
  std::int64_t ticksTaken_ = 0;
  bool reachedCore_ = false;
};

}  // namespace yesterself
