#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "files/replay_file.hpp"

namespace yesterself {

/// A line for each way in which a test fails, and none if it passes. A solution must also win
/// within par.
std::vector<std::string> faultsOfTest(const Replay& replay, const std::filesystem::path& path);

}  // namespace yesterself
