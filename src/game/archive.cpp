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
std::optional<std::filesystem::path> shelfOf(const Context& context, const char* kind,
                                             const Site& site) {
  if (!context.folder || site.key.empty()) {
    return std::nullopt;
  }
  return *context.folder / kind / pathFromText(site.key + std::string(kReplayEnding));
}

/// The names sort by age.
std::filesystem::path newWinPath(const std::filesystem::path& folder, const Site& site) {
  const std::time_t now = std::time(nullptr);
  const std::string moment = fmt::format("{:%Y-%m-%d-%H%M%S}", *std::localtime(&now));
  const std::string stem = moment + "-" + pathText(site.file.stem());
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

bool hasSolution(const Site& site) {
  std::error_code ignored;
  return site.level.value && std::filesystem::exists(solutionPathOf(site.file), ignored);
}

Loaded<Attempt> solutionOf(const Site& site) {
  return attemptIn(solutionPathOf(site.file), site.level.value);
}

Goals goalsOf(const Site& site) {
  const std::optional<int> par = site.level.value ? site.level.value->par : std::nullopt;
  const std::optional<Attempt> solution =
      par && hasSolution(site) ? solutionOf(site).value : std::nullopt;
  return goalsFor(par, solution ? std::optional(solution->time) : std::nullopt);
}

std::optional<std::filesystem::path> winsFolder(const Context& context) {
  return context.folder ? std::optional(*context.folder / "replays") : std::nullopt;
}

void keepWin(Context& context, const Site& site, const Attempt& win, bool best) {
  const auto wins = winsFolder(context);
  if (!wins) {
    return;
  }
  const std::string text = replayText(recordedReplay(win.level, win.tapes));
  context.written(writeNewFile(newWinPath(*wins, site), text));
  if (const auto shelf = shelfOf(context, "best", site); shelf && best) {
    context.written(writeFile(findSaveSlot(*shelf, loadAttempt).path, text));
    context.keepProgress();
  }
  keepLoops(context, site, {});
}

void keepLoops(Context& context, const Site& site, const Attempt& attempt) {
  const auto shelf = shelfOf(context, "unfinished", site);
  if (!shelf) {
    return;
  }
  const auto [slot, kept] = findSaveSlot(*shelf, loadAttempt);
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

std::vector<Tape> keptLoops(Context& context, const Site& site) {
  const auto shelf = shelfOf(context, "unfinished", site);
  if (!shelf) {
    return {};
  }
  Loaded<Attempt> kept = findSaveSlot(*shelf, loadAttempt).contents;
  if (!kept.value && !kept.problems.empty()) {
    context.toasts.show(
        context.text("saves.loops_lost", {{"problem", describe(kept.problems.back())}}),
        Tone::warning);
  }
  return kept.value ? std::move(kept.value->tapes) : std::vector<Tape>{};
}

}  // namespace yesterself
