#include "editor/saving/level_store.hpp"

#include <algorithm>
#include <system_error>
#include <utility>

#include "files/disk/disk.hpp"
#include "files/disk/file_names.hpp"
#include "files/level/level_file.hpp"
#include "files/replay/replay_edits.hpp"
#include "files/replay/replay_file.hpp"

namespace yesterself {

LevelStore::LevelStore(const std::filesystem::path& file) {
  std::error_code ignored;
  file_ = file.empty() ? file : std::filesystem::absolute(file, ignored).lexically_normal();
  watch({});
}

LevelStore LevelStore::movedTo(const std::filesystem::path& file) const {
  LevelStore moved(file);
  moved.schema_ = schema_;
  moved.stored_ = stored_;
  return moved;
}

Loaded<LevelDraft> LevelStore::read() {
  Loaded<LevelDraft> draft;
  const Loaded<std::string> text = readFile(file_);
  if (!text.value) {
    draft.problems = text.problems;
    return draft;
  }
  Loaded<LevelFile> level =
      parseLevel(*text.value, pathText(file_.filename()), Readiness::draft, file_.parent_path());
  if (!level.value) {
    draft.problems = level.problems;
    return draft;
  }
  known_ = noticed_ = {text.value, look().companions};
  watch(known_);
  schema_ = std::move(level.value->schema);
  hasComments_ = level.value->hadComments;
  stored_ = {std::move(level.value->blueprint), known_.companions};
  if (const Companion* solution = stored_.solution()) {
    const Loaded<Replay> replay = parseReplay(solution->text, solutionPathOf(file_), stored_.level);
    draft.problems = replay.value ? Problems{} : replay.problems;
  }
  draft.value = stored_;
  return draft;
}

std::optional<Problem> LevelStore::write(const LevelDraft& draft) {
  const Contents found = look();
  if (!known_.level || found.level != known_.level || draft.level != stored_.level) {
    const std::string text = levelText(draft.level, schema_);
    if (auto problem = writeFile(file_, text)) {
      return problem;
    }
    known_.level = noticed_.level = text;
    hasComments_ = false;
  }
  if (auto problem = writeCompanions(draft, found)) {
    stored_.level.map = {};  // So that the next try takes nothing for granted.
    return problem;
  }
  stored_ = draft;
  known_ = look();
  watch(known_);
  foundStrangers_ = std::erase_if(known_.companions, [&](const Companion& companion) {
                      return companionIn(draft.companions, companion.ending) == nullptr;
                    }) > 0;
  noticed_ = known_;
  return std::nullopt;
}

std::optional<Problem> LevelStore::writeCompanions(const LevelDraft& draft,
                                                   const Contents& found) const {
  const auto untouched = [&](const Companion& companion) {
    const Companion* there = companionIn(found.companions, companion.ending);
    return there != nullptr && std::ranges::count(known_.companions, *there) > 0;
  };
  for (const Companion& old : stored_.companions) {
    // Keeping it was undone.
    if (companionIn(draft.companions, old.ending) == nullptr && untouched(old)) {
      if (auto problem = removeFile(old.pathBeside(file_))) {
        return problem;
      }
    }
  }
  for (const Companion& companion : draft.companions) {
    if (!untouched(companion) || std::ranges::count(stored_.companions, companion) == 0) {
      if (auto problem = writeFile(companion.pathBeside(file_),
                                   withLevelPath(companion.text, pathText(file_.filename())))) {
        return problem;
      }
    }
  }
  return std::nullopt;
}

bool LevelStore::vanished() const { return known_.level && !noticed_.level; }

bool LevelStore::wouldDropComments(const LevelDraft& draft) const {
  return hasComments_ && draft.level != stored_.level;
}

bool LevelStore::noticeChange(float seconds) {
  if (!watch_.update(seconds) && !std::exchange(foundStrangers_, false)) {
    return false;
  }
  const Contents now = look();
  return std::exchange(noticed_, now) != now && now != known_;
}

LevelStore::Contents LevelStore::look() const {
  Contents contents;
  if (file_.empty()) {
    return contents;
  }
  contents.level = readFile(file_).value;
  const std::string stem = pathText(file_.stem());
  const std::vector<std::filesystem::path> bypasses = bypassPathsOf(file_);
  for (const std::filesystem::path& path :
       listFolder(file_.parent_path()).value.value_or(std::vector<std::filesystem::path>{})) {
    const std::string name = pathText(path.filename());
    const bool test = roleOf(path) == FileRole::test && name.starts_with(stem + ".");
    if (test || path == solutionPathOf(file_) || std::ranges::count(bypasses, path) > 0) {
      std::optional<std::string> text = readFile(path).value;
      if (text && (!test || namesLevel(*text, pathText(file_.filename())))) {
        contents.companions.push_back({name.substr(stem.size()), std::move(*text)});
      }
    }
  }
  std::ranges::sort(contents.companions, {}, &Companion::ending);
  return contents;
}

void LevelStore::watch(const Contents& contents) {
  if (file_.empty()) {
    return;
  }
  // The folder changes when a companion is added.
  std::vector files{file_, file_.parent_path(), solutionPathOf(file_)};
  for (const Companion& companion : contents.companions) {
    files.push_back(companion.pathBeside(file_));
  }
  watch_ = FileWatch(std::move(files));
}

}  // namespace yesterself
