#pragma once

#include <filesystem>
#include <vector>

#include "files/disk/zip.hpp"
#include "files/problem.hpp"

namespace yesterself {

/// What of a folder goes into its zip.
struct PackContents {
  /// Its levels, replays and tests, `pack.json`, its themes, and any `.md`, `.txt` or licence.
  ZipFiles files;
  std::vector<std::filesystem::path> leftOut;
};

/// Of each `text/LANG.po` that cannot be read.
Problems problemsOfTranslations(const std::filesystem::path& folder);

/// Refuses a pack that is past a zip's limits, or that needs a file from outside its folder.
Loaded<PackContents> packContents(const std::filesystem::path& folder);

}  // namespace yesterself
