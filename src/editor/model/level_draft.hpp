#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sim/blueprint.hpp"
#include "timeline/tape.hpp"

namespace yesterself {

inline constexpr std::string_view kSolutionEnding = ".solution.json";

/// A solution, a bypass or a test that lies beside a level. It is kept as text, so that `check`
/// will read just what the editor judged, and nothing that its author wrote is lost.
struct Companion {
  std::string ending;  ///< What its name has after the level's, such as `.bypass-dash.json`.
  std::string text;

  std::filesystem::path pathBeside(const std::filesystem::path& level) const;
  bool operator==(const Companion&) const = default;
};

/// What the editor changes and saves.
struct LevelDraft {
  Blueprint level;
  std::vector<Companion> companions;  ///< In the order of their endings.

  /// Null if it has none.
  const Companion* solution() const;
  bool operator==(const LevelDraft&) const = default;
};

/// The one with that ending, or null.
const Companion* companionIn(std::span<const Companion> companions, std::string_view ending);

/// The draft with this win as its solution, and the par to match.
LevelDraft withSolution(LevelDraft draft, std::span<const Tape> tapes);

/// If the level no longer plays as `before` did, takes the hashes out of its solution and bypasses.
void dropStaleHashes(LevelDraft& draft, const Blueprint& before);

}  // namespace yesterself
