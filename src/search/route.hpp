#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

#include "search/distance_field.hpp"
#include "search/goal.hpp"
#include "search/move.hpp"

namespace yesterself {

/// The live self's inputs, one for each of its own ticks.
using Route = std::vector<Input>;

struct RouteOptions {
  std::vector<ThingId> avoiding;
  /// It gives up after simulating this many ticks.
  std::int64_t effort = 20'000'000;
};

/// Finds the live self's way to each of some goals, by A* over moves tried in the real
/// simulation. It waits for doors and rides platforms and heads as needed, and never presses `use`.
class RouteSearch {
 public:
  /// `level` must outlive it. `elders` are the tapes of all selves but the live one.
  RouteSearch(const Level& level, std::span<const Tape> elders, World world,
              std::vector<Goal> goals, RouteOptions options = {});
  RouteSearch(const RouteSearch&) = delete;
  RouteSearch& operator=(const RouteSearch&) = delete;

  /// Simulates about `ticks` more. Returns whether there is more to do.
  bool work(std::int64_t ticks);
  void finish();

  std::optional<Route> routeTo(std::size_t goal = 0);
  /// For a search with one goal: the nearest to it that the self could stand.
  Tile nearest() const { return nearest_; }
  std::int64_t ticksTaken() const { return pilot_.ticksTaken(); }

 private:
  struct Node {
    std::size_t parent = 0;
    Move move;
  };
  struct Open {
    Stance stance;
    std::size_t node = 0;
    Ticks cost;
    std::uint64_t situation = 0;
  };

  void offer(const Stance& stance, Node node, Ticks cost);
  void expand(const Open& open);
  bool done() const;

  const Level& level_;
  std::vector<Tape> elders_;
  RouteOptions options_;
  std::vector<Goal> goals_;
  Stance start_;
  Pilot pilot_;
  DistanceField compass_;
  std::size_t openLimit_;
  std::vector<Node> nodes_;
  std::multimap<Ticks, Open> open_;  ///< By estimated total cost; of equals, the oldest first.
  std::unordered_map<std::uint64_t, Ticks> leastCost_;
  std::vector<std::optional<std::size_t>> arrivals_;
  Tile nearest_;
};

}  // namespace yesterself
