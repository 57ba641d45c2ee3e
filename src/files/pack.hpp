#pragma once

#include <cstddef>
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

inline constexpr std::size_t kMaxPackLevels = 1000;  ///< That `order` can name.

/// A folder or a zip of levels, and what its `pack.json` says. The levels are not checked. Each
/// text but the name may be empty.
struct Pack {
  std::filesystem::path folder;
  std::string id;    ///< By which it is known wherever it lies. In small letters.
  std::string name;  ///< The folder's, unless `pack.json` gives one.
  std::string author;
  std::string version;
  std::string description;
  std::string theme;   ///< For the levels that name none.
  std::string ending;  ///< To show after the last level.
  /// Those in its `order`, and then the rest as `comesBefore` has them. There may be none.
  std::vector<PackLevel> levels;
  Problems strays;  ///< A warning for each file that was passed over.
};

Loaded<Pack> loadPack(const std::filesystem::path& folder);

/// The name of its folder or zip, also of `.` and of `levels/`.
std::string packFolderName(const std::filesystem::path& folder);

/// A warning, if the file is some other program's JSON, such as a `package.json`. One that may be a
/// level with a mistake in it gets none.
std::optional<Problem> strayWarning(const std::filesystem::path& file);

/// The folders in `folder` that hold a level, in the same order: the worlds of a campaign.
std::vector<std::filesystem::path> packFoldersIn(const std::filesystem::path& folder);

}  // namespace yesterself
