#include "files/file_names.hpp"

#include <algorithm>
#include <iterator>
#include <string>

#include "files/disk.hpp"
#include "files/wording.hpp"

namespace yesterself {

FileRole roleOf(const std::filesystem::path& path) {
  std::string name = pathText(path.filename());
  std::ranges::transform(name, name.begin(), lowerCase);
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

Loaded<std::vector<std::filesystem::path>> filesBelow(const std::filesystem::path& folder) {
  auto listed = listFolder(folder);
  if (!listed.value) {
    return listed;
  }
  std::vector<std::filesystem::path> files;
  for (const auto& path : *listed.value) {
    std::error_code ignored;
    if (!std::filesystem::is_directory(path, ignored)) {
      files.push_back(path);
    } else if (!std::filesystem::is_symlink(path, ignored)) {
      auto inner = filesBelow(path);
      if (!inner.value) {
        return inner;
      }
      files.insert(files.end(), inner.value->begin(), inner.value->end());
    }
  }
  return {std::move(files), {}};
}

}  // namespace yesterself
