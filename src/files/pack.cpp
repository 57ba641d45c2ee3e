#include "files/pack.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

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

bool isMapRows(const JsonNode& node) {
  return node.isList() && node.size() > 0 && node.item(0).isText() &&
         node.item(0).text()->starts_with("##");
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
    if (!isLevelFile(path)) {
      continue;
    }
    if (std::optional<Problem> stray = strayWarning(path)) {
      pack.strays.push_back(std::move(*stray));
    } else {
      pack.levels.push_back({path, pathText(path.stem())});
    }
  }
  std::ranges::sort(pack.levels, comesBefore, &PackLevel::stem);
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

std::optional<Problem> strayWarning(const std::filesystem::path& file) {
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(file, ignored)) {
    return std::nullopt;  // A pipe can be read only once.
  }
  JsonDocument document(file);
  const std::optional<JsonNode> root = document.root();
  bool ours = !root || root->size() == 0 || isMapRows(*root);
  if (!ours && root->isObject()) {
    root->forEachMember([&](const std::string& name, const JsonNode& value) {
      const std::string word = lowerCase(name);
      ours = ours || word == "map" || word == "things" || word == "loops" || isMapRows(value);
    });
  }
  if (ours) {
    return std::nullopt;
  }
  return Problem{.file = pathText(file),
                 .message = R"(passed over, since it has no "map" and so is not a level)",
                 .severity = Severity::warning};
}

std::vector<std::filesystem::path> packFoldersIn(const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> packs;
  if (const auto listed = listFolder(folder); listed.value) {
    std::ranges::copy_if(*listed.value, std::back_inserter(packs), [](const auto& path) {
      const auto inside = listFolder(path);
      return inside.value && std::ranges::any_of(*inside.value, [](const auto& file) {
               return isLevelFile(file) && !strayWarning(file);
             });
    });
  }
  std::ranges::sort(packs, comesBefore, [](const auto& path) { return pathText(path.filename()); });
  return packs;
}

}  // namespace yesterself
