#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "files/problem.hpp"
#include "sim/units.hpp"

namespace yesterself {

/// How well a level was won. Less is better: fewer loops, and then less time.
struct Score {
  int loops = 0;
  Ticks time;
  auto operator<=>(const Score&) const = default;
};

struct LevelProgress {
  std::optional<Score> best;  ///< None until it is won.
  int hintsSeen = 0;
  bool solutionSeen = false;
  std::string file;  ///< Where a level outside the campaign was, as `escapedBytes`.
  bool operator==(const LevelProgress&) const = default;
};

struct Progress {
  /// By a key of the caller's choice, such as `1-echoes/01-name`.
  std::map<std::string, LevelProgress, std::less<>> levels;
  std::string lastPlayed;  ///< A key, or empty.
  bool operator==(const Progress&) const = default;
};

/// Keeps the score if it is the level's best yet, and says whether it was.
bool recordWin(LevelProgress& level, Score score);

/// An empty record, for a level that has none.
LevelProgress recordOf(const Progress& progress, std::string_view key);

/// Keeps the better of each. Where neither is better, `into` keeps its own.
void merge(LevelProgress& into, const LevelProgress& other);
void merge(Progress& into, const Progress& other);

/// `file` names the text in messages.
Loaded<Progress> parseProgress(std::string_view text, std::string_view file);
std::string progressText(const Progress& progress);

/// Always has a value: a fresh start, if nothing was saved. A damaged or newer file is among the
/// problems. It is left as it is, and progress goes in a file beside it; once it is mended, the two
/// are merged.
Loaded<Progress> loadProgress(const std::filesystem::path& folder);
/// Merges it with what the folder holds.
[[nodiscard]] std::optional<Problem> saveProgress(const std::filesystem::path& folder,
                                                  const Progress& progress);

}  // namespace yesterself
