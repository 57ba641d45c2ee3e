#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "files/problem.hpp"

namespace yesterself {

struct PackLevel {
  std::filesystem::path path;
  std::string stem;   ///< Its file's name without `.json`.
  std::string story;  ///< A line or two to show before it, or empty.
};

/// A folder of levels, and what its `pack.json` says. The levels are not checked.
struct Pack {
  std::filesystem::path folder;
  std::string name;               ///< The folder's, unless `pack.json` gives one.
  std::string theme;              ///< For the levels that name none. May be empty.
  std::string ending;             ///< To show after the last level, or empty.
  std::vector<PackLevel> levels;  ///< In the order of `comesBefore`. There may be none.
  Problems strays;                ///< A warning for each file that was passed over.
};

Loaded<Pack> loadPack(const std::filesystem::path& folder);

/// A warning, if the file is some other program's JSON, such as a `package.json`. One that may be a
/// level with a mistake in it gets none.
std::optional<Problem> strayWarning(const std::filesystem::path& file);

/// The folders in `folder` that hold a level, in the same order: the worlds of a campaign.
std::vector<std::filesystem::path> packFoldersIn(const std::filesystem::path& folder);

}  // namespace yesterself
