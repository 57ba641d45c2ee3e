#include "files/file_names.hpp"

#include <algorithm>
#include <iterator>
#include <string>

#include "files/disk.hpp"
#include "files/wording.hpp"

namespace yesterself {

FileRole roleOf(const std::filesystem::path& path) {
  const std::string name = lowerCase(pathText(path.filename()));
  if (!name.ends_with(".json") || name.ends_with(".schema.json")) {
    return FileRole::other;
  }
  if (name.ends_with(".test.json")) {
    return FileRole::test;
  }
  if (name.ends_with(".solution.json")) {
    return FileRole::solution;
  }
  if (name.ends_with(".replay.json")) {
    return FileRole::replay;
  }
  if (name.find(".bypass") != std::string::npos) {
    return FileRole::bypass;
  }
  return name == "pack.json" ? FileRole::pack : FileRole::level;
}

std::filesystem::path solutionPathOf(const std::filesystem::path& level) {
  return std::filesystem::path(level).replace_extension(".solution.json");
}

std::vector<std::filesystem::path> bypassPathsOf(const std::filesystem::path& level) {
  std::vector<std::filesystem::path> bypasses;
  const std::string prefix = pathText(level.stem()) + ".bypass";
  if (const auto beside = listFolder(level.parent_path()); beside.value) {
    std::ranges::copy_if(*beside.value, std::back_inserter(bypasses), [&](const auto& path) {
      return roleOf(path) == FileRole::bypass && pathText(path.filename()).starts_with(prefix);
    });
  }
  return bypasses;
}

}  // namespace yesterself
