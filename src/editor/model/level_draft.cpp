#include "editor/model/level_draft.hpp"

#include <algorithm>
#include <utility>

#include "files/disk/disk.hpp"
#include "files/disk/file_names.hpp"
#include "files/replay/replay_edits.hpp"
#include "files/replay/replay_file.hpp"

namespace yesterself {

std::filesystem::path Companion::pathBeside(const std::filesystem::path& level) const {
  return level.parent_path() / pathFromText(pathText(level.stem()) + ending);
}

const Companion* LevelDraft::solution() const { return companionIn(companions, kSolutionEnding); }

const Companion* companionIn(std::span<const Companion> companions, std::string_view ending) {
  const auto found = std::ranges::find(companions, ending, &Companion::ending);
  return found == companions.end() ? nullptr : &*found;
}

LevelDraft withSolution(LevelDraft draft, std::span<const Tape> tapes) {
  draft.level.par = static_cast<int>(tapes.size());
  std::erase_if(draft.companions,
                [](const Companion& old) { return old.ending == kSolutionEnding; });
  // Saving puts the level's real name in.
  draft.companions.push_back(
      {std::string(kSolutionEnding), replayText(solutionReplay(draft.level, "level.json", tapes))});
  std::ranges::sort(draft.companions, {}, &Companion::ending);
  return draft;
}

void dropStaleHashes(LevelDraft& draft, const Blueprint& before) {
  const Blueprint& now = draft.level;
  if (now.map == before.map && now.things == before.things && now.seed == before.seed &&
      now.keepsakes == before.keepsakes) {
    return;
  }
  for (Companion& companion : draft.companions) {
    if (roleOf(companion.pathBeside("level")) != FileRole::test) {
      companion.text = withoutHashes(companion.text);
    }
  }
}

}  // namespace yesterself
