#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "files/replay_file.hpp"

namespace yesterself {

/// A line for each way in which a test fails, and none if it passes. A solution must also win
/// within par.
std::vector<std::string> faultsOfTest(const Replay& replay, const std::filesystem::path& path);

/// The same for a solution that names older rules, when it is played under those that a player
/// gets. Its checks and expectations belong to its own rules, and are left out.
std::vector<std::string> faultsUnderNewestRules(Replay solution, const std::filesystem::path& path);

}  // namespace yesterself
