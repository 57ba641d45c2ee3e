#pragma once

#include <cstdint>
#include <memory>
#include <set>
#include <vector>

#include "sim/level.hpp"
#include "sim/world.hpp"
#include "timeline/tape.hpp"

namespace yesterself {

class ErrandSearch;
struct Territory;

/// How far a search has got.
struct SolverProgress {
  int loops = 1;            ///< The number that it is trying now.
  int mostLoops = 1;        ///< The most that it has tried.
  std::int64_t states = 0;  ///< Arrangements of selves and things, explored in all.
  bool reachedCore = false;
};

/// Searches for a win in the fewest loops. It prunes, so finding none proves nothing.
class Solver {
 public:
  /// `level` must outlive it. Its own `max_loops` holds too.
  Solver(const Level& level, Seed seed, int maxLoops = kMaxLoops);
  Solver(const Solver&) = delete;
  Solver& operator=(const Solver&) = delete;
  ~Solver();

  /// Simulates about `ticks` more. Returns whether there is more to do.
  bool work(std::int64_t ticks);

  const SolverProgress& progress() const { return progress_; }
  /// The best win so far, which has been replayed. Empty if there is none.
  const std::vector<Tape>& solution() const { return solution_; }

 private:
  void addSearches(const std::vector<Tape>& finished, const World& start);
  void welcome(std::vector<Tape> tapes);
  ErrandSearch* mostDeserving();

  std::unique_ptr<Territory> territory_;
  int maxLoops_;
  std::vector<std::unique_ptr<ErrandSearch>> searches_;
  std::set<std::vector<std::uint64_t>> knownStarts_;
  std::int64_t secondThoughts_ = 0;  ///< Ticks spent since the win, on fewer loops.
  SolverProgress progress_;
  std::vector<Tape> solution_;
};

}  // namespace yesterself
