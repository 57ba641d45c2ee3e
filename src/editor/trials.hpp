#pragma once

#include <functional>
#include <string>
#include <vector>

#include "editor/model/workbench.hpp"
#include "game/context.hpp"

namespace yesterself {

/// Tries the level as it stands, by hand or with the solver, and offers a win as its solution.
class Trials {
 public:
  Trials(Context& context, Workbench& bench) : context_(context), bench_(bench) {}

  void play();
  void solve();
  void watchSolution();
  /// Call when the editor is in front again: it asks about a win that is waiting.
  /// Returns whether there was one.
  bool followUp();

 private:
  void watch(std::vector<Tape> tapes);
  void offerWin(const std::vector<Tape>& tapes);
  void offerFound(const std::vector<Tape>& tapes);
  void keep(std::vector<Tape> tapes);
  std::string wayBack() const;

  Context& context_;
  Workbench& bench_;
  std::function<void()> waiting_;
};

}  // namespace yesterself
