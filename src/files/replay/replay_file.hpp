#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "files/json/json_text.hpp"
#include "files/problem.hpp"
#include "files/replay/expectation.hpp"
#include "sim/level.hpp"
#include "timeline/run.hpp"
#include "timeline/script.hpp"

namespace yesterself {

inline constexpr std::size_t kMaxPlanSteps = 1000;

/// One loop of a replay: keys, a plan, or both.
struct ReplayLoop {
  std::optional<Tape> keys;
  std::optional<Plan> plan;
  StateChecks checks;
};

struct Replay {
  Blueprint level;        ///< With the seed and the rules that the replay runs with.
  std::string levelPath;  ///< As it was written. Empty if the level is inside.
  bool ownSeed = false;   ///< Whether the replay overrides the level's seed.
  std::vector<ReplayLoop> loops;
  std::optional<Ticks> until;
  std::vector<Expectation> expectations;
  bool hadComments = false;
  bool sweep = true;   ///< Of a bypass: whether it must also lose with other timings.
  std::string schema;  ///< Its `$schema`, or empty.
};

/// With `level`, the replay's own is not read.
Loaded<Replay> loadReplay(const std::filesystem::path& path,
                          const std::optional<Blueprint>& level = {});
/// `path` names the text in messages, and is where a level's path starts from.
Loaded<Replay> parseReplay(std::string_view text, const std::filesystem::path& path,
                           const std::optional<Blueprint>& level = {});

/// Whether the file is a JSON object with `loops`.
bool looksLikeReplay(const std::filesystem::path& path);

enum class Prefer : std::uint8_t { keys, plans };
std::vector<LoopScript> scriptsOf(const Replay& replay, Prefer prefer = Prefer::keys);

/// Runs the tapes on the replay's level, and holds them to its checks.
RunResult runReplay(const Level& level, const Replay& replay, std::span<const Tape> tapes,
                    RunOptions options = {});
Sliced<RunResult> runReplayInSlices(const Level& level, const Replay& replay,
                                    std::span<const Tape> tapes, RunOptions options);

/// The same, with no explanation of a failure.
Sliced<RunResult> runReplayInSlices(const Replay& replay, std::span<const Tape> tapes);

/// Gives each loop its checks from a run of the replay, whose loops must all have keys.
Sliced<Done> recordChecks(Replay& replay);
/// These tapes as a replay that plays anywhere, with checks from a run of them.
Replay recordedReplay(Blueprint level, std::span<const Tape> tapes);
/// These tapes as the solution that lies beside `levelFile`.
Replay solutionReplay(Blueprint level, const std::filesystem::path& levelFile,
                      std::span<const Tape> tapes);

/// Whether `replayText` would leave something out: comments, `until` or `expect`.
bool savingLoses(const Replay& replay);

/// Save it with `writeFile`.
std::string replayText(const Replay& replay);
JsonMembers replayMembers(const Replay& replay);

}  // namespace yesterself
