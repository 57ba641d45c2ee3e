#include "game/saves/inheritance.hpp"

#include <algorithm>
#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

#include <array>
#include <system_error>
#include "files/disk/disk.hpp"
#include "files/json/escaped_bytes.hpp"
#include "files/json/json_text.hpp"
#include "files/level/level_file.hpp"
#include "game/attempt.hpp"

namespace yesterself {
namespace {

enum class Kinship : std::uint8_t {
  moved,     ///< The same puzzle, which has left the file that it was in.
  changed,   ///< Another puzzle in this level's place.
  replaced,  ///< The same, but that puzzle is now another level of the pack.
};

struct Forebear {
  Kinship kinship = Kinship::moved;
  std::string key;
  LevelProgress record;
};

std::string_view puzzleInKey(std::string_view key) { return key.substr(key.rfind('@') + 1); }

bool fileStillHolds(const LevelProgress& record, std::string_view puzzle) {
  const auto level = loadLevel(pathFromText(unescapedBytes(record.file))).value;
  return level && puzzleOf(level->blueprint) == puzzle;
}

/// Whether the key is from before the level's pack had an id: by its file, or by its folder's name.
bool isFromBeforeId(const MapLevel& entry, const std::string& key, const LevelProgress& record) {
  return goesByPackId(entry.key) && (record.file == blankRecordOf(entry).file ||
                                     key.starts_with(escapedBytes(entry.key.name) + '~'));
}

/// In this very file, or in a pack of the same name that is no longer where it was.
bool wasInPlaceOf(const MapLevel& entry, const std::string& key, const LevelProgress& record) {
  return key.starts_with(entry.key.place + '@') ||
         (goesByPackId(entry.key) && record.file == blankRecordOf(entry).file) ||
         (key.starts_with(escapedBytes(entry.key.name) + '~') &&
          !isFile(pathFromText(unescapedBytes(record.file))));
}

/// The closest kin first.
std::vector<Forebear> forebearsOf(const Progress& progress, const MapPack& pack,
                                  const MapLevel& entry) {
  std::vector<Forebear> found;
  for (const auto& [key, record] : progress.levels) {
    const std::string_view puzzle = puzzleInKey(key);
    if (record.file.empty() || key == entry.key.text) {
      continue;
    }
    if (puzzle == puzzleInKey(entry.key.text)) {
      if (isFromBeforeId(entry, key, record) || !fileStillHolds(record, puzzle)) {
        found.push_back({Kinship::moved, key, record});
      }
    } else if (wasInPlaceOf(entry, key, record)) {
      const bool elsewhere = std::ranges::any_of(pack.levels, [&](const MapLevel& other) {
        return puzzleInKey(other.key.text) == puzzle;
      });
      found.push_back({elsewhere ? Kinship::replaced : Kinship::changed, key, record});
    }
  }
  std::ranges::stable_sort(found, {}, &Forebear::kinship);
  return found;
}

/// Whether any level has been filed under a key that comes from this first-release one.
bool hasHeir(const Progress& progress, const LevelKey& level) {
  const std::string name = escapedBytes(level.name);
  const std::array starts{name + '@', name + '~', level.place + '@'};
  return std::ranges::any_of(starts, [&](const std::string& start) {
    const auto next = progress.levels.lower_bound(start);
    return next != progress.levels.end() && next->first.starts_with(start);
  });
}

/// Works out what one level inherits. It may outlive the map.
class Heir {
 public:
  Heir(PlayerFolder& saves, const MapLevel& entry)
      : saves_(&saves), key_(entry.key), blank_(blankRecordOf(entry)), level_(*entry.level.value) {}

  void inheritFromFirstRelease() {
    // That release mended a name that was not UTF-8 in progress.json, but not in `best`.
    const LevelProgress old = recordOf(saves_->progress(), validUtf8(key_.name));
    const bool first = !hasHeir(saves_->progress(), key_);
    if (old.best && !won()) {
      const std::optional<Replay> best = saves_->keptBest(key_.name).value;
      if (best ? puzzleOf(best->level) == puzzleOf(level_) : first) {
        takeScore(*old.best, best);
        takeHints(old);
      } else {
        doubtful_.push_back(key_.name);
      }
    }
    if (first) {
      takeHints(old);
    }
  }

  void inheritFrom(const Forebear& forebear) {
    const std::optional<Score>& score = forebear.record.best;
    if (score && forebear.kinship == Kinship::moved) {
      if (beats(*score)) {
        takeScore(*score, saves_->keptBest(forebear.key).value);
      }
    } else if (score && !won()) {
      doubtful_.push_back(forebear.key);
    }
    if (forebear.kinship != Kinship::replaced) {
      takeHints(forebear.record);
    }
  }

  bool hasDoubts() const { return !doubtful_.empty(); }

  /// Plays the best replays of other puzzles on this one.
  static Sliced<Done> settleDoubts(Heir heir) {
    for (const std::string& key : heir.doubtful_) {
      Loaded<Replay> best = heir.saves_->keptBest(key);
      if (!best.value) {
        continue;
      }
      const Rules rules = best.value->level.rules;
      best.value->level = heir.level_;
      best.value->level.rules = rules;
      const std::filesystem::path nameless;
      const Loaded<Attempt> tried = co_await attemptOf(best, nameless);
      if (tried.value && tried.value->winningLoops > 0) {
        heir.takeWin(*tried.value);
      }
    }
    co_return Done{};
  }

 private:
  bool won() const { return recordOf(saves_->progress(), key_.text).best.has_value(); }
  bool beats(Score score) const {
    return !won() || score < recordOf(saves_->progress(), key_.text).best;
  }

  void takeWin(Attempt win) {
    win.tapes.resize(win.winningLoops);
    if (std::ssize(win.tapes) <= level_.maxLoops && beats(scoreOf(win))) {
      takeScore(scoreOf(win), replayOf(win));
    }
  }

  void takeScore(Score score, const std::optional<Replay>& replay) {
    LevelProgress record = blank_;
    record.best = score;
    saves_->note(key_.text, record);
    if (replay) {
      saves_->keepBest(key_.text, *replay);
    }
  }

  void takeHints(const LevelProgress& old) {
    if (old.hintsSeen > 0 || old.solutionSeen) {
      saves_->note(key_.text, {std::nullopt, old.hintsSeen, old.solutionSeen, blank_.file});
    }
  }

  PlayerFolder* saves_;
  LevelKey key_;
  LevelProgress blank_;
  Blueprint level_;
  std::vector<std::string> doubtful_;  ///< Keys whose best replay may win here too.
};

}  // namespace

LevelProgress blankRecordOf(const MapLevel& entry) {
  std::error_code ignored;
  const auto file = std::filesystem::absolute(entry.file, ignored).lexically_normal();
  return {.file = entry.key.place.empty() ? "" : escapedBytes(pathText(file))};
}

void inheritScores(PlayerFolder& saves, const MapPack& pack) {
  for (const MapLevel& entry : pack.levels) {
    if (entry.key.place.empty() || !entry.level.value) {
      continue;
    }
    Heir heir(saves, entry);
    heir.inheritFromFirstRelease();
    for (const Forebear& forebear : forebearsOf(saves.progress(), pack, entry)) {
      heir.inheritFrom(forebear);
    }
    if (heir.hasDoubts()) {
      saves.takeOn(Heir::settleDoubts(std::move(heir)));
    }
  }
}

KeptLoops loopsLeftIn(const PlayerFolder& saves, const MapPack& pack, const MapLevel& entry) {
  KeptLoops own{entry.key.text, saves.keptLoops(entry.key.text)};
  if (own.loops.value || entry.key.place.empty()) {
    return own;
  }
  for (const Forebear& forebear : forebearsOf(saves.progress(), pack, entry)) {
    Loaded<Replay> loops = saves.keptLoops(forebear.key);
    if (loops.value && forebear.kinship != Kinship::replaced) {
      return {forebear.key, std::move(loops)};
    }
  }
  // To the first release, packs whose folders had one name were one pack. The map tells whose
  // loops these are.
  Loaded<Replay> old = saves.keptLoops(entry.key.name);
  if (old.value && (pack.kind == PackKind::own || old.value->level.map == entry.level.value->map)) {
    return {entry.key.name, std::move(old)};
  }
  return own;
}

}  // namespace yesterself
