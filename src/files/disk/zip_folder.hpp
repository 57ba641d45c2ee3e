#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "files/problem.hpp"

// A zip seen as a folder, for `disk.hpp`. Nothing is ever unpacked onto the disk.

namespace yesterself {

/// Where `trials.zip/a.json` is.
struct ZipPlace {
  std::filesystem::path zip;
  std::string name;  ///< Empty for the zip itself.
};

/// None unless the path is a zip that is there, or goes through one.
std::optional<ZipPlace> zipPlaceOf(const std::filesystem::path& path);

Loaded<std::string> readInZip(const ZipPlace& place);
bool isFileInZip(const ZipPlace& place);
bool isFolderInZip(const ZipPlace& place);
/// The names of the files and folders that are directly in it.
Loaded<std::vector<std::string>> listInZip(const ZipPlace& place);

}  // namespace yesterself
