#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "editor/model/review.hpp"
#include "editor/model/workbench.hpp"
#include "game/context.hpp"

namespace yesterself {

struct SolverVerdict {
  std::string title;
  std::string text;
  Cue cue = Cue::confirm;
};

/// What to say of a win in so many loops.
SolverVerdict verdictOn(int loops, std::optional<int> par, const Phrasebook& text);

/// Tries the level as it stands, by hand or with the solver, and offers a win as its solution.
class Trials {
 public:
  Trials(Context& context, Workbench& bench) : context_(context), bench_(bench) {}

  /// Checks the solution and the bypasses again after each change, a little in each frame.
  void update();
  const DraftVerdict& verdict() const { return verdict_; }

  void play();
  void solve();
  void watchSolution();
  /// Call when the editor is in front again: it asks about a win that is waiting.
  /// Returns whether there was one.
  bool followUp();

 private:
  void watch(Blueprint level, std::vector<Tape> tapes);
  void offerWin(const std::vector<Tape>& tapes);
  void offerFound(const std::vector<Tape>& tapes);
  /// Asks first if that would lose a plan.
  void keep(const std::vector<Tape>& tapes);
  std::string wayBack() const;

  Context& context_;
  Workbench& bench_;
  std::function<void()> waiting_;
  LevelDraft checked_;
  std::optional<Sliced<DraftVerdict>> check_;
  DraftVerdict verdict_;
};

}  // namespace yesterself
