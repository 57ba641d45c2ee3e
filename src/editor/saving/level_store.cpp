#include "editor/saving/level_store.hpp"

#include <algorithm>
#include <system_error>
#include <utility>

#include "files/disk.hpp"
#include "files/file_names.hpp"
#include "files/level_file.hpp"
#include "verdict/replay_tapes.hpp"

namespace yesterself {

LevelStore::LevelStore(const std::filesystem::path& file) {
  std::error_code ignored;
  file_ = file.empty() ? file : std::filesystem::absolute(file, ignored).lexically_normal();
  if (!file_.empty()) {
    watch_ = FileWatch(std::vector{file_, solutionPathOf(file_)});
  }
}

LevelStore LevelStore::movedTo(const std::filesystem::path& file) const {
  LevelStore moved(file);
  moved.schema_ = schema_;
  moved.stored_ = stored_;
  moved.scripts_ = scripts_;
  return moved;
}

Sliced<Loaded<LevelDraft>> LevelStore::read() {
  Loaded<LevelDraft> draft;
  const Loaded<std::string> text = readFile(file_);
  if (!text.value) {
    draft.problems = text.problems;
    co_return draft;
  }
  Loaded<LevelFile> level =
      parseLevel(*text.value, pathText(file_.filename()), Readiness::draft, file_.parent_path());
  if (!level.value) {
    draft.problems = level.problems;
    co_return draft;
  }
  const std::filesystem::path beside = solutionPathOf(file_);
  known_ = noticed_ = {text.value, readFile(beside).value};
  schema_ = std::move(level.value->schema);
  hasComments_ = level.value->hadComments;
  stored_ = {std::move(level.value->blueprint), {}};
  scripts_.clear();
  Loaded<Replay> replay;
  if (known_.solution) {
    replay = parseReplay(*known_.solution, beside, stored_.level);
    draft.problems = replay.problems;
  }
  if (replay.value) {
    Loaded<std::vector<Tape>> tapes = co_await tapesInSlices(*replay.value, beside);
    draft.problems = std::move(tapes.problems);
    if (tapes.value) {
      stored_.solution = std::move(*tapes.value);
      scripts_ = replay.value->loops;
    }
  }
  draft.value = stored_;
  co_return draft;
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
  if (auto problem = writeSolution(draft, found)) {
    stored_.level.map = {};  // So that the next try takes nothing for granted.
    return problem;
  }
  stored_ = draft;
  known_ = noticed_ = look();
  return std::nullopt;
}

std::optional<Problem> LevelStore::writeSolution(const LevelDraft& draft, const Contents& found) {
  const std::filesystem::path beside = solutionPathOf(file_);
  const bool untouched = found.solution && found.solution == known_.solution;
  if (draft.solution.empty()) {
    if (untouched && !stored_.solution.empty()) {
      std::error_code ignored;
      std::filesystem::remove(beside, ignored);  // Keeping it was undone.
    }
    return std::nullopt;
  }
  // A solution's checks are hashes of the world, so any change of the level puts them out of date.
  const bool sameTapes = draft.solution == stored_.solution;
  const bool checked =
      std::ranges::any_of(scripts_, [](const ReplayLoop& loop) { return !loop.checks.empty(); });
  if (untouched && sameTapes && (!checked || draft.level == stored_.level)) {
    return std::nullopt;
  }
  Replay replay = solutionReplay(draft.level, file_, draft.solution);
  for (std::size_t loop = 0; sameTapes && loop < std::min(scripts_.size(), replay.loops.size());
       ++loop) {
    replay.loops[loop].plan = scripts_[loop].plan;
  }
  auto problem = writeFile(beside, replayText(replay));
  if (!problem) {
    scripts_ = std::move(replay.loops);
  }
  return problem;
}

bool LevelStore::vanished() const { return known_.level && !noticed_.level; }

bool LevelStore::wouldDropComments(const LevelDraft& draft) const {
  return hasComments_ && draft.level != stored_.level;
}

bool LevelStore::noticeChange(float seconds) {
  if (!watch_.update(seconds)) {
    return false;
  }
  const Contents now = look();
  return std::exchange(noticed_, now) != now && now != known_;
}

LevelStore::Contents LevelStore::look() const {
  return file_.empty() ? Contents{}
                       : Contents{readFile(file_).value, readFile(solutionPathOf(file_)).value};
}

}  // namespace yesterself
