#include <fmt/format.h>

#include <algorithm>

#include "cli/commands.hpp"
#include "cli/reporting.hpp"
#include "files/disk/disk.hpp"
#include "files/json/json_text.hpp"
#include "files/level/level_file.hpp"
#include "files/replay/replay_file.hpp"
#include "files/replay/result_json.hpp"
#include "verdict/replay_tapes.hpp"

namespace yesterself {
namespace {

/// An id as it is, unless it would break its line.
std::string onOneLine(const std::string& id) {
  const auto control = [](unsigned char byte) { return byte < ' '; };
  return std::ranges::any_of(id, control) ? jsonString(id) : id;
}

std::string traceLine(const Level& level, LoopId loop, const Event& event) {
  std::string line = fmt::format("loop {} tick {} {}", indexOf(loop) + 1, event.tick.count,
                                 kEventNames[indexOf(event.kind)]);
  if (event.self) {
    line += fmt::format(" self {}", indexOf(*event.self) + 1);
  }
  if (event.thing) {
    const Thing& thing = level.thing(*event.thing);
    line += fmt::format(
        " {} {}", infoOf(thing.kind).type,
        thing.id.empty() ? fmt::format("#{}", indexOf(*event.thing)) : onOneLine(thing.id));
  }
  // Feet on a floor are on the edge of the tile below.
  const Tile tile = tileAt(event.at - Point{0_sub, 1_sub});
  return line + fmt::format(" at {},{}\n", tile.x, tile.y);
}

std::optional<Replay> replayAskedFor(const ReplayOptions& options, const Console& console) {
  std::optional<Blueprint> level;
  if (options.level) {
    std::optional<LevelFile> file = reported(loadLevel(*options.level), console);
    if (!file) {
      return std::nullopt;
    }
    level = std::move(file->blueprint);
  }
  return reported(loadReplay(options.replay, level), console);
}

/// Empty if the level is inside the replay.
std::filesystem::path levelFileOf(const ReplayOptions& options, const Replay& replay) {
  if (options.level || replay.levelPath.empty()) {
    return options.level.value_or("");
  }
  return options.replay.parent_path() / pathFromText(replay.levelPath);
}

std::string selfContainedText(const Replay& replay, std::span<const Tape> tapes) {
  Replay whole = recordedReplay(replay.level, tapes);
  for (std::size_t loop = 0; loop < replay.loops.size(); ++loop) {
    if (loop == whole.loops.size()) {
      whole.loops.push_back(replay.loops[loop]);
    }
    whole.loops[loop].plan = replay.loops[loop].plan;
  }
  return replayText(whole);
}

}  // namespace

ExitStatus replayCommand(const ReplayOptions& options, const Console& console) {
  const std::optional<Replay> replay = replayAskedFor(options, console);
  if (!replay ||
      wouldReplace(options.out, levelFileOf(options, *replay), "the level itself", console) ||
      (savingLoses(*replay) &&
       wouldReplace(options.out, options.replay,
                    "the replay itself, whose comments, until or expect would be lost", console))) {
    return ExitStatus::badInput;
  }
  const Level level{replay->level};
  const CompiledLoops compiled = compileLoops(level, replay->level.seed, scriptsOf(*replay));

  RunOptions run{.until = options.until ? options.until : replay->until};
  if (options.trace) {
    // With --json, standard output holds nothing but the one object.
    run.onEvent = [&](LoopId loop, const Event& event) {
      (options.json ? console.err : console.out) << traceLine(level, loop, event);
    };
  }
  const RunResult result = runReplay(level, *replay, compiled.tapes, run);
  console.out << (options.json ? resultJson(level, result) : resultSentence(level, result) + '\n');

  const bool planFailed = compiled.failure && result.outcome != Outcome::won;
  if (planFailed) {
    console.err << describe(planProblem(options.replay, *replay, compiled)) << '\n';
  }
  if (result.mismatch) {
    console.err << pathText(options.replay) << ": " << mismatchSentence(*result.mismatch) << '\n';
  }
  if (options.out && !planFailed &&
      !saved(*options.out, selfContainedText(*replay, compiled.tapes), console)) {
    return ExitStatus::badInput;
  }
  return result.outcome == Outcome::won && !result.mismatch ? ExitStatus::success
                                                            : ExitStatus::failure;
}

}  // namespace yesterself
