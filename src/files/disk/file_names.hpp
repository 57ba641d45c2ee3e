#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>
#include <vector>

// What a file is for, by its name in either case.

namespace yesterself {

enum class FileRole : std::uint8_t {
  level,     ///< Any other `NAME.json`.
  solution,  ///< `NAME.solution.json`
  bypass,    ///< `NAME.bypass*.json`
  test,      ///< `NAME.test.json`
  replay,    ///< `NAME.replay.json`
  pack,      ///< `pack.json`
  theme,     ///< `themes/NAME/theme.json`
  other,     ///< `NAME.schema.json`, and all that is not JSON.
};

FileRole roleOf(const std::filesystem::path& path);
bool hasZipName(const std::filesystem::path& path);

/// As a person sorts: `level2` before `level10`, and `apple` before `Zoo`.
bool comesBefore(std::string_view first, std::string_view second);

/// Where a level's solution is, or would be.
std::filesystem::path solutionPathOf(const std::filesystem::path& level);
std::vector<std::filesystem::path> bypassPathsOf(const std::filesystem::path& level);
/// Where the level of a solution or a bypass would be.
std::filesystem::path levelPathOf(const std::filesystem::path& replay);

}  // namespace yesterself
