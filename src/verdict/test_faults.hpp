#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "files/replay/replay_file.hpp"
#include "search/plan.hpp"

namespace yesterself {

/// How a test or a solution went.
struct Verdict {
  std::vector<std::string> faults;  ///< A line for each way in which it fails, as `check` says it.
  CompiledLoops compiled;           ///< Its keys, and the step of a plan that cannot be done.
  RunResult run;                    ///< Of those keys, as far as they go.
  Rules rules = kNewestRules;       ///< Of that run.
};

/// A replay that expects nothing is an error, unless it is a solution or a share code.
Loaded<Replay> loadTest(const std::filesystem::path& path);

/// A replay must meet its checks and its `expect`. If `path` is a solution's, it must also win
/// within par.
Sliced<Verdict> verdictOnTest(Replay replay, std::filesystem::path path);
std::vector<std::string> faultsOfTest(const Replay& replay, const std::filesystem::path& path);

/// The verdict of `check` and of the editor. A solution that names older rules must also win under
/// those that a player gets, and once it passes under its own, the verdict is of that run.
Sliced<Verdict> verdictOnSolution(Replay solution);

}  // namespace yesterself
