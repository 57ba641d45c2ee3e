#include "editor/model/review.hpp"

#include <utility>

#include "files/disk/disk.hpp"
#include "files/disk/file_names.hpp"
#include "files/level/level_problems.hpp"
#include "sim/step.hpp"
#include "verdict/level_trial.hpp"

namespace yesterself {
namespace {

/// The editor's trial is the least rigorous, so all else that it finds is about a plan's steps.
Flaw::Kind flawOf(Finding::Kind found) {
  switch (found) {
    case Finding::Kind::solutionFails:
      return Flaw::Kind::solutionFails;
    case Finding::Kind::shortcutWins:
      return Flaw::Kind::shortcutWins;
    case Finding::Kind::parTooHigh:
      return Flaw::Kind::parTooHigh;
    default:
      return Flaw::Kind::faultyPlan;
  }
}

}  // namespace

Review::Review(const Blueprint& blueprint)
    : level(blueprint), start(firstLoop(level, blueprint.seed)), problems(problemsOf(blueprint)) {}

Sliced<DraftVerdict> verdictOnDraft(LevelDraft draft) {
  DraftVerdict verdict;
  const bool solved = draft.solution() != nullptr;
  if (hasErrors(problemsOf(draft.level))) {
    verdict.solution = solved ? SolutionState::untried : SolutionState::none;
    co_return verdict;
  }
  const std::filesystem::path file = "level.json";
  Findings findings;
  LevelTrial trial(file, draft.level, {}, findings);
  for (const Companion& companion : draft.companions) {
    const std::filesystem::path path = companion.pathBeside(file);
    if (roleOf(path) != FileRole::test) {
      co_await trial.run(path, parseReplay(companion.text, path, draft.level));
    }
  }
  verdict.loops = static_cast<int>(trial.loopsOfWin());
  if (solved) {
    verdict.solution = verdict.loops > 0 ? SolutionState::wins : SolutionState::broken;
  }
  verdict.problems = std::move(findings.problems);
  for (Finding& finding : findings.found) {
    verdict.problems.push_back(
        {.file = pathText(finding.file),
         .message = std::move(finding.message),
         .severity = fails(finding.kind, false) ? Severity::error : Severity::warning,
         .flaw = {flawOf(finding.kind)}});
  }
  for (Problem& problem : verdict.problems) {
    // What is left of `level.bypass-dash.json` is `bypass-dash`.
    const std::string stem = pathText(pathFromText(problem.file).stem());
    problem.file = stem.substr(stem.find('.') + 1);
  }
  co_return verdict;
}

}  // namespace yesterself
