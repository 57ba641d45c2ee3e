#include "editor/model/review.hpp"

#include <iterator>
#include <utility>

#include "files/level_problems.hpp"
#include "sim/step.hpp"
#include "timeline/run.hpp"

namespace yesterself {

Review::Review(const Blueprint& blueprint)
    : level(blueprint), start(firstLoop(level, blueprint.seed)), problems(problemsOf(blueprint)) {}

Sliced<SolutionState> checkSolution(LevelDraft draft) {
  if (draft.solution.empty()) {
    co_return SolutionState::none;
  }
  const Level level(draft.level);
  const RunOptions options{.explain = false};
  const RunResult result =
      co_await runTapesInSlices(level, draft.level.seed, draft.solution, options);
  if (result.outcome != Outcome::won || std::ssize(draft.solution) > draft.level.maxLoops) {
    co_return SolutionState::broken;
  }
  const bool overPar = std::ssize(result.world.selves) > draft.level.par.value_or(kMaxLoops);
  co_return overPar ? SolutionState::overPar : SolutionState::wins;
}

LevelDraft withSolution(LevelDraft draft, std::vector<Tape> tapes) {
  draft.level.par = static_cast<int>(tapes.size());
  draft.solution = std::move(tapes);
  return draft;
}

}  // namespace yesterself
