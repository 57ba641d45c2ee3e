#include "editor/model/review.hpp"

#include <iterator>
#include <utility>

#include "files/level_problems.hpp"
#include "sim/step.hpp"
#include "timeline/run.hpp"

namespace yesterself {

Review::Review(const Blueprint& blueprint)
    : level(blueprint), start(firstLoop(level, blueprint.seed)), problems(problemsOf(blueprint)) {}

SolutionState solutionStateOf(const Level& level, std::span<const Tape> solution) {
  if (solution.empty()) {
    return SolutionState::none;
  }
  const Blueprint& blueprint = level.blueprint();
  const RunResult result = runTapes(level, blueprint.seed, solution, {.explain = false});
  if (result.outcome != Outcome::won || std::ssize(solution) > blueprint.maxLoops) {
    return SolutionState::broken;
  }
  const bool overPar = std::ssize(result.world.selves) > blueprint.par.value_or(kMaxLoops);
  return overPar ? SolutionState::overPar : SolutionState::wins;
}

LevelDraft withSolution(LevelDraft draft, std::vector<Tape> tapes) {
  draft.level.par = static_cast<int>(tapes.size());
  draft.solution = std::move(tapes);
  return draft;
}

}  // namespace yesterself
