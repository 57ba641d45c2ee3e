#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "search/hindrance.hpp"
#include "sim/level.hpp"
#include "sim/limits.hpp"
#include "timeline/tape.hpp"

namespace yesterself {

/// How far a search has got.
struct SolverProgress {
  int loops = 1;            ///< The number that it is trying most now.
  int mostLoops = 1;        ///< The most that it has tried.
  std::int64_t states = 0;  ///< Arrangements of selves and things, explored in all.
  std::int64_t effort = 0;  ///< In ticks of one loop of a small level.
  bool reachedCore = false;
};

/// Calls `job` once with each number below `count`, in any order or all at once, and then returns.
using Crew = std::function<void(std::size_t count, const std::function<void(std::size_t)>& job)>;

/// Searches for a win in the fewest loops. It goes partly by chance, so finding none proves
/// nothing; but the same effort always gives the same answer, however it is sliced or shared out.
///
/// It plays all the loops of an attempt at once (`Weave`). It keeps a moment for each thing that it
/// has seen happen (`Archive`), and again and again plays on from a little-known one (`Outing`),
/// sending selves on errands (`Whim`) along ways that are looked up and not searched for (`Scout`).
class Solver {
 public:
  /// `level` must outlive it. Its own `max_loops` holds too.
  Solver(const Level& level, Seed seed, int maxLoops = kMaxLoops);
  Solver(const Solver&) = delete;
  Solver& operator=(const Solver&) = delete;
  ~Solver();

  /// Spends about `effort` more. Returns whether there is more to do.
  bool work(std::int64_t effort, const Crew& crew = {});

  const SolverProgress& progress() const;
  /// What stood in its way, if the core never came back to the pod.
  std::optional<Hindrance> hindrance() const;
  /// The best win so far, which has been replayed. Empty if there is none.
  const std::vector<Tape>& solution() const;

 private:
  class Search;

  std::unique_ptr<Search> search_;
};

}  // namespace yesterself
