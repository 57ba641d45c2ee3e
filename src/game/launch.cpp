#include "game/launch.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include "files/disk/disk.hpp"
#include "files/disk/file_names.hpp"
#include "files/saves/saves_bundle.hpp"
#include "files/sentences.hpp"
#include "game/attempt.hpp"
#include "game/installing.hpp"
#include "game/journey.hpp"
#include "game/map/map_screen.hpp"
#include "game/menus/transfer_screen.hpp"
#include "game/play_request.hpp"
#include "game/standing.hpp"
#include "game/waiting.hpp"

namespace yesterself {
namespace {

Problems problemsOfPack(const Context& context, const MapPack& pack) {
  Problems problems = pack.problems;
  for (const MapLevel& entry : pack.levels) {
    problems.insert(problems.end(), entry.level.problems.begin(), entry.level.problems.end());
  }
  if (pack.levels.empty() && !hasErrors(problems)) {
    problems.push_back({.file = pathText(pack.folder), .message = context.text("map.no_levels")});
  }
  problems.insert(problems.end(), pack.strays.begin(), pack.strays.end());
  return problems;
}

Problems openPack(Context& context, const std::filesystem::path& folder) {
  const auto worldMap = std::make_shared<WorldMap>(WorldMap{loadOutsidePack(folder)});
  Problems problems = problemsOfPack(context, worldMap->front());
  if (!hasErrors(problems)) {
    context.screens.push(mapScreen(context, worldMap));
    const MapPlace place = currentLevel(*worldMap, context.saves.progress());
    const bool won =
        bestOf(worldMap->front().levels[place.level], context.saves.progress()).has_value();
    (won ? enterLevel : approachLevel)(context, worldMap, place);
  }
  return problems;
}

/// It opens at its map, which says what it is and who made it.
Problems installAndOpen(Context& context, const std::filesystem::path& zip) {
  const MapPack pack = loadOutsidePack(zip);
  Problems problems = problemsOfPack(context, pack);
  if (!hasErrors(problems)) {
    installPack(context, pack, [&context](const std::filesystem::path& copy) {
      context.screens.push(
          mapScreen(context, std::make_shared<WorldMap>(WorldMap{loadOutsidePack(copy)})));
    });
  }
  return problems;
}

Problems showAttempt(Context& context, const std::filesystem::path& replay,
                     Loaded<Attempt> attempt) {
  if (!attempt.value) {
    return attempt.problems;
  }
  watchLoops(context,
             {.level = std::move(attempt.value->level), .tapes = std::move(attempt.value->tapes)});
  if (std::optional<Problem>& broken = attempt.value->brokenPlan) {
    context.report(context.text("replays.broken_plan"), {*broken});
    broken->severity = Severity::warning;
    attempt.problems.push_back(*broken);
  } else if (const std::optional<Mismatch>& mismatch = attempt.value->mismatch) {
    const std::string where =
        context.text("replays.differs_text", {{"loop", static_cast<int>(mismatch->loop) + 1},
                                              {"time", clockText(mismatch->expected.tick)}});
    context.ask(context.text("replays.differs"), where, {{context.text("replays.watch_anyway")}});
    attempt.problems.push_back(
        {.file = pathText(replay), .message = where, .severity = Severity::warning});
  }
  return attempt.problems;
}

}  // namespace

Problems openToPlay(Context& context, const std::filesystem::path& path) {
  if (isFolder(path)) {
    return openPack(context, path);
  }
  if (roleOf(path) == FileRole::pack) {
    return openPack(context, path.has_parent_path() ? path.parent_path() : ".");
  }
  const MapLevel entry = loadMapLevel(path);
  if (entry.level.value) {
    enterLevel(context, std::make_shared<WorldMap>(WorldMap{{.levels = {entry}}}), {});
  }
  return entry.level.problems;
}

void watchLoops(Context& context, PlayRequest request) {
  request.watching = true;
  request.onWin = [&context](const Attempt& win) {
    context.saves.keepWin("taken-over", replayOf(win), "");
  };
  request.afterWin = [&context] {
    const Phrasebook& text = context.text;
    context.ask(
        text("play.taken_over"), text("play.taken_over_text"),
        {{text("pause.leave"), [&context] { context.screens.pop(); }}, {text("results.edit")}});
  };
  context.screens.push(playScreen(context, std::move(request)));
}

Problems openToWatch(Context& context, const std::filesystem::path& replay) {
  return showAttempt(context, replay, loadAttemptToShow(replay).finish());
}

void watchWhenReady(Context& context, const std::filesystem::path& replay) {
  whenDone(context, loadAttemptToShow(replay), [&context, replay](const Loaded<Attempt>& attempt) {
    if (const Problems problems = showAttempt(context, replay, attempt); hasErrors(problems)) {
      context.report(context.text("common.cannot_open"), problems);
    }
  });
}

Problems openAnything(Context& context, const std::filesystem::path& path) {
  if (hasZipName(path) && isFile(path)) {
    return installAndOpen(context, path);
  }
  if (looksLikeBundle(path)) {
    importSaves(context, path);
  } else if (holdsReplay(path)) {
    watchWhenReady(context, path);
  } else {
    return openToPlay(context, path);
  }
  return {};
}

}  // namespace yesterself
