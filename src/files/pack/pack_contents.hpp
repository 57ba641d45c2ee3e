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

/// Refuses a pack that is past a zip's limits, or that needs a file from outside its folder.
Loaded<PackContents> packContents(const std::filesystem::path& folder);

}  // namespace yesterself
