#include "game/archive.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include <algorithm>
#include <ctime>
#include <string>
#include <system_error>
#include <utility>

#include "files/disk.hpp"
#include "files/file_names.hpp"
#include "files/replay_file.hpp"
#include "files/save_slot.hpp"
#include "verdict/replay_tapes.hpp"

namespace yesterself {
namespace {

constexpr std::string_view kReplayEnding = ".replay.json";

/// Runs the replay, to learn its time and whether it still goes as it was recorded.
Loaded<Attempt> attemptIn(const std::filesystem::path& file,
                          const std::optional<Blueprint>& level) {
  Loaded<Replay> replay = loadReplay(file, level);
  if (!replay.value) {
    return {std::nullopt, std::move(replay.problems)};
  }
  Loaded<std::vector<Tape>> tapes = tapesOf(*replay.value, file);
  if (!tapes.value) {
    return {std::nullopt, std::move(tapes.problems)};
  }
  std::vector<StateChecks> checks;
  for (ReplayLoop& loop : replay.value->loops) {
    checks.push_back(std::move(loop.checks));
  }
  Blueprint& blueprint = replay.value->level;
  const RunResult run = runTapes(Level(blueprint), blueprint.seed, *tapes.value,
                                 {.checks = checks, .explain = false});
  return {Attempt{std::move(blueprint), std::move(*tapes.value), run.world.tick, run.mismatch},
          std::move(replay.problems)};
}

/// Where a level's one file of some kind is kept. A level that is on no map has none.
std::optional<std::filesystem::path> keptPathOf(const Context& context, const char* kind,
                                                const MapLevel& entry) {
  if (!context.folder || entry.key.empty()) {
    return std::nullopt;
  }
  return *context.folder / kind / pathFromText(entry.key + std::string(kReplayEnding));
}

/// The names sort by age.
std::filesystem::path newWinPath(const std::filesystem::path& folder, const MapLevel& entry) {
  const std::time_t now = std::time(nullptr);
  const std::string moment = fmt::format("{:%Y-%m-%d-%H%M%S}", *std::localtime(&now));
  const std::string stem = moment + "-" + pathText(entry.file.stem());
  std::filesystem::path path = folder / pathFromText(stem + std::string(kReplayEnding));
  std::error_code ignored;
  for (int number = 2; std::filesystem::exists(path, ignored); ++number) {
    path = folder / pathFromText(fmt::format("{}_{}{}", stem, number, kReplayEnding));
  }
  return path;
}

}  // namespace

Score scoreOf(const Attempt& win) { return {static_cast<int>(win.tapes.size()), win.time}; }

bool holdsReplay(const std::filesystem::path& file) {
  const FileRole role = roleOf(file);
  return role == FileRole::level || role == FileRole::other ? looksLikeReplay(file)
                                                            : role != FileRole::pack;
}

Loaded<Attempt> loadAttempt(const std::filesystem::path& replay) { return attemptIn(replay, {}); }

bool hasSolution(const MapLevel& entry) {
  std::error_code ignored;
  return entry.level.value && std::filesystem::exists(solutionPathOf(entry.file), ignored);
}

Loaded<Attempt> solutionOf(const MapLevel& entry) {
  return attemptIn(solutionPathOf(entry.file), entry.level.value);
}

Goals goalsOf(const MapLevel& entry) {
  const std::optional<int> par = entry.level.value ? entry.level.value->par : std::nullopt;
  const std::optional<Attempt> solution =
      par && hasSolution(entry) ? solutionOf(entry).value : std::nullopt;
  return goalsFor(par, solution ? std::optional(solution->time) : std::nullopt);
}

std::optional<std::filesystem::path> winsFolder(const Context& context) {
  return context.folder ? std::optional(*context.folder / "replays") : std::nullopt;
}

void keepWin(Context& context, const MapLevel& entry, const Attempt& win, bool best) {
  const auto wins = winsFolder(context);
  if (!wins) {
    return;
  }
  const std::string text = replayText(recordedReplay(win.level, win.tapes));
  context.written(writeNewFile(newWinPath(*wins, entry), text));
  if (const auto path = keptPathOf(context, "best", entry); path && best) {
    context.written(writeFile(findSaveSlot(*path, loadAttempt).path, text));
    context.keepProgress();
  }
  keepLoops(context, entry, {});
}

void keepLoops(Context& context, const MapLevel& entry, const Attempt& attempt) {
  const auto path = keptPathOf(context, "unfinished", entry);
  if (!path) {
    return;
  }
  const auto [slot, kept] = findSaveSlot(*path, loadAttempt);
  if (!std::ranges::all_of(attempt.tapes, &Tape::empty)) {
    Replay replay{.level = attempt.level};
    for (const Tape& tape : attempt.tapes) {
      replay.loops.push_back({.keys = tape});
    }
    context.written(writeFile(slot, replayText(replay)));
  } else if (std::error_code error; kept.value && !std::filesystem::remove(slot, error)) {
    context.written(Problem{.file = pathText(slot), .message = error.message()});
  }
}

std::vector<Tape> keptLoops(Context& context, const MapLevel& entry) {
  const auto path = keptPathOf(context, "unfinished", entry);
  if (!path) {
    return {};
  }
  Loaded<Attempt> kept = findSaveSlot(*path, loadAttempt).contents;
  if (!kept.value && !kept.problems.empty()) {
    context.toasts.show(
        context.text("saves.loops_lost", {{"problem", describe(kept.problems.back())}}),
        Tone::warning);
  }
  return kept.value ? std::move(kept.value->tapes) : std::vector<Tape>{};
}

}  // namespace yesterself
