#include "files/progress.hpp"

#include <limits>

#include "files/json_record.hpp"
#include "files/json_text.hpp"
#include "files/save_slot.hpp"
#include "sim/limits.hpp"
#include "sim/tuning.hpp"

namespace yesterself {
namespace {

constexpr std::string_view kProgressFile = "progress.json";

LevelProgress readLevelProgress(const JsonNode& node) {
  constexpr int kAnyCount = std::numeric_limits<int>::max();
  LevelProgress level;
  if (auto record = JsonRecord::of(node)) {
    Score best;
    record->read("loops", best.loops, 1, kMaxLoops);
    record->read("ticks", best.time.count, 0, kAnyCount);
    if (best.loops > 0) {
      level.best = best;
    }
    record->read("hints_seen", level.hintsSeen, 0, kAnyCount);
    record->read("solution_seen", level.solutionSeen);
    record->finish();
  }
  return level;
}

Loaded<Progress> readProgressFile(const std::filesystem::path& path) {
  JsonDocument document(path);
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

std::string levelProgressLine(const LevelProgress& level) {
  JsonMembers members;
  if (level.best) {
    members.emplace_back("loops", std::to_string(level.best->loops));
    members.emplace_back("ticks", std::to_string(level.best->time.count));
  }
  members.emplace_back("hints_seen", std::to_string(level.hintsSeen));
  members.emplace_back("solution_seen", jsonFlag(level.solutionSeen));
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

Loaded<Progress> loadProgress(const std::filesystem::path& folder) {
  Loaded<Progress> loaded = findSaveSlot(folder / kProgressFile, readProgressFile).contents;
  return {loaded.value.value_or(Progress{}), std::move(loaded.problems)};
}

std::optional<Problem> saveProgress(const std::filesystem::path& folder, const Progress& progress) {
  JsonMembers levels;
  for (const auto& [key, level] : progress.levels) {
    levels.emplace_back(key, levelProgressLine(level));
  }
  return writeFile(findSaveSlot(folder / kProgressFile, readProgressFile).path,
                   jsonFile({{"format", std::to_string(kFileFormat)},
                             {"last_played", jsonString(progress.lastPlayed)},
                             {"levels", blockObject(levels)}}));
}

}  // namespace yesterself
