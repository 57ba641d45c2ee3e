#include "files/pack.hpp"

#include <algorithm>
#include <iterator>

#include "files/disk.hpp"
#include "files/file_names.hpp"
#include "files/json_record.hpp"
#include "files/level_problems.hpp"
#include "files/wording.hpp"

namespace yesterself {
namespace {

bool isLevelFile(const std::filesystem::path& path) {
  std::error_code ignored;
  return roleOf(path) == FileRole::level && std::filesystem::is_regular_file(path, ignored);
}

/// Also of `.` and of `levels/`.
std::string folderName(const std::filesystem::path& folder) {
  std::error_code ignored;
  const auto full = (std::filesystem::absolute(folder, ignored) / "").lexically_normal();
  return pathText(full.parent_path().filename());
}

void readStory(const JsonNode& node, std::vector<PackLevel>& levels) {
  std::vector<std::string_view> stems(levels.size());
  std::ranges::transform(levels, stems.begin(), &PackLevel::stem);
  node.forEachMember([&](const std::string& stem, const JsonNode& line) {
    const auto level = std::ranges::find(levels, stem, &PackLevel::stem);
    if (level != levels.end()) {
      level->story = line.text().value_or("");
      return;
    }
    const bool slip = closestName(stem, stems).has_value();
    line.warn("no level here has this name; " +
              (slip ? suggestionFor(stem, stems) : "use a file's name without \".json\""));
  });
}

}  // namespace

Loaded<Pack> loadPack(const std::filesystem::path& folder) {
  const auto listed = listFolder(folder);
  if (!listed.value) {
    return {std::nullopt, listed.problems};
  }
  Pack pack{.folder = folder, .name = folderName(folder.empty() ? "." : folder)};
  for (const auto& path : *listed.value) {
    if (isLevelFile(path)) {
      pack.levels.push_back({path, pathText(path.stem())});
    }
  }
  const auto description = std::ranges::find(*listed.value, FileRole::pack, roleOf);
  if (description == listed.value->end()) {
    return {std::move(pack), {}};
  }
  JsonDocument document(*description);
  if (auto record = JsonRecord::ofFile(document.root())) {
    record->read("name", pack.name);
    record->read("theme", pack.theme);
    if (auto fault = themeFault(pack.theme)) {
      document.report({.place = "theme", .message = std::move(*fault)});
    }
    if (const auto story = record->find("story")) {
      readStory(*story, pack.levels);
    }
    record->read("ending", pack.ending);
    record->finish();
  }
  return document.finish(std::move(pack));
}

std::vector<std::filesystem::path> packFoldersIn(const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> packs;
  if (const auto listed = listFolder(folder); listed.value) {
    std::ranges::copy_if(*listed.value, std::back_inserter(packs), [](const auto& path) {
      const auto inside = listFolder(path);
      return inside.value && std::ranges::any_of(*inside.value, isLevelFile);
    });
  }
  return packs;
}

}  // namespace yesterself
