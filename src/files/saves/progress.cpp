#include "files/saves/progress.hpp"

#include <algorithm>
#include <limits>
#include <utility>
#include <vector>

#include "files/json/json_record.hpp"
#include "files/json/json_text.hpp"
#include "files/saves/save_paths.hpp"
#include "files/saves/save_slot.hpp"
#include "sim/limits.hpp"
#include "sim/tuning.hpp"

namespace yesterself {
namespace {

LevelProgress readLevelProgress(const JsonNode& node) {
  constexpr int kAnyNumber = std::numeric_limits<int>::max();
  LevelProgress level;
  if (auto record = JsonRecord::of(node)) {
    Score best;
    record->read("loops", best.loops, 1, kMaxLoops);
    record->read("ticks", best.time.count, 0, kAnyNumber);
    best.time = std::min(best.time, kMaxLoopLength);  // Only a hand can write more.
    if (best.loops > 0) {
      level.best = best;
    }
    record->read("hints_seen", level.hintsSeen, 0, kAnyNumber);
    record->read("solution_seen", level.solutionSeen);
    record->read("file", level.file);
    record->finish();
  }
  return level;
}

Loaded<Progress> progressIn(JsonDocument& document) {
  Progress progress;
  if (auto record = JsonRecord::ofFile(document.root())) {
    record->read("last_played", progress.lastPlayed);
    if (const auto levels = record->require("levels", "an object with a field for each level")) {
      levels->forEachMember([&](const std::string& key, const JsonNode& level) {
        progress.levels.emplace(key, readLevelProgress(level));
      });
    }
    record->finish();
  }
  return document.finish(std::move(progress));
}

Loaded<Progress> readProgressFile(const std::filesystem::path& path) {
  JsonDocument document(path);
  return progressIn(document);
}

/// `progress-2.json` and so on: where play went on while `progress.json` was damaged.
std::vector<std::filesystem::path> spareProgressFiles(const std::filesystem::path& folder) {
  auto files = listFolder(folder).value.value_or(std::vector<std::filesystem::path>{});
  std::erase_if(files, [](const std::filesystem::path& file) {
    constexpr std::string_view kStart = "progress-";
    const std::string stem = pathText(file.stem());
    return file.extension() != ".json" || !stem.starts_with(kStart) ||
           stem.find_first_not_of("0123456789", kStart.size()) != std::string::npos;
  });
  return files;
}

std::string levelProgressLine(const LevelProgress& level) {
  JsonMembers members;
  if (level.best) {
    members.emplace_back("loops", std::to_string(level.best->loops));
    members.emplace_back("ticks", std::to_string(level.best->time.count));
  }
  members.emplace_back("hints_seen", std::to_string(level.hintsSeen));
  members.emplace_back("solution_seen", jsonFlag(level.solutionSeen));
  if (!level.file.empty()) {
    members.emplace_back("file", jsonString(level.file));
  }
  return inlineObject(members);
}

}  // namespace

bool recordWin(LevelProgress& level, Score score) {
  const bool best = !level.best || score < *level.best;
  if (best) {
    level.best = score;
  }
  return best;
}

LevelProgress recordOf(const Progress& progress, std::string_view key) {
  const auto found = progress.levels.find(key);
  return found == progress.levels.end() ? LevelProgress{} : found->second;
}

void merge(LevelProgress& into, const LevelProgress& other) {
  if (other.best) {
    recordWin(into, *other.best);
  }
  into.hintsSeen = std::max(into.hintsSeen, other.hintsSeen);
  into.solutionSeen = into.solutionSeen || other.solutionSeen;
  if (into.file.empty()) {
    into.file = other.file;
  }
}

void merge(Progress& into, const Progress& other) {
  for (const auto& [key, level] : other.levels) {
    merge(into.levels[key], level);
  }
  if (into.lastPlayed.empty()) {
    into.lastPlayed = other.lastPlayed;
  }
}

Loaded<Progress> parseProgress(std::string_view text, std::string_view file) {
  JsonDocument document(text, file);
  return progressIn(document);
}

std::string progressText(const Progress& progress) {
  JsonMembers levels;
  for (const auto& [key, level] : progress.levels) {
    levels.emplace_back(key, levelProgressLine(level));
  }
  return jsonFile({{"format", std::to_string(kFileFormat)},
                   {"last_played", jsonString(progress.lastPlayed)},
                   {"levels", blockObject(levels)}});
}

Loaded<Progress> loadProgress(const std::filesystem::path& folder) {
  Loaded<Progress> loaded = findSaveSlot(folder / kProgressFile, readProgressFile).contents;
  Progress all = loaded.value.value_or(Progress{});
  for (const std::filesystem::path& file : spareProgressFiles(folder)) {
    // A spare file is the later one, and so knows better where the player left off.
    if (std::optional<Progress> spare = readProgressFile(file).value) {
      merge(*spare, all);
      all = std::move(*spare);
    }
  }
  return {std::move(all), std::move(loaded.problems)};
}

std::optional<Problem> saveProgress(const std::filesystem::path& folder, const Progress& progress) {
  Progress all = progress;
  merge(all, *loadProgress(folder).value);
  const auto slot = findSaveSlot(folder / kProgressFile, readProgressFile).path;
  std::optional<Problem> problem = writeFile(slot, progressText(all));
  for (const std::filesystem::path& file : spareProgressFiles(folder)) {
    if (!problem && file != slot && readProgressFile(file).value) {
      problem = removeFile(file);
    }
  }
  return problem;
}

}  // namespace yesterself
