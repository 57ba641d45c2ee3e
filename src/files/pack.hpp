#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "files/problem.hpp"

namespace yesterself {

struct PackLevel {
  std::filesystem::path path;
  std::string stem;   ///< Its file's name without `.json`.
  std::string story;  ///< A line or two to show before it, or empty.
};

/// A folder of levels, and what its `pack.json` says. The levels themselves are not read.
struct Pack {
  std::filesystem::path folder;
  std::string name;               ///< The folder's, unless `pack.json` gives one.
  std::string theme;              ///< For the levels that name none. May be empty.
  std::string ending;             ///< To show after the last level, or empty.
  std::vector<PackLevel> levels;  ///< In name order. There may be none.
};

Loaded<Pack> loadPack(const std::filesystem::path& folder);

/// The folders in `folder` that hold a level, in name order: the worlds of a campaign.
std::vector<std::filesystem::path> packFoldersIn(const std::filesystem::path& folder);

}  // namespace yesterself
