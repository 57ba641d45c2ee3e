#include "app/shot.hpp"
#include "app/survey.hpp"

#include <algorithm>
#include <optional>
#include <ostream>
#include <string>
#include <utility>

#include "files/disk/disk.hpp"
#include "game/attempt.hpp"
#include "game/film.hpp"
#include "game/play/still.hpp"
#include "game/world_map.hpp"

namespace yesterself {
namespace {

Loaded<Attempt> subjectOfShot(const std::filesystem::path& source) {
  if (holdsReplay(source)) {
    return loadAttemptToShow(source).finish();
  }
  Loaded<Blueprint> level = loadMapLevel(source).level;
  if (!level.value) {
    return {std::nullopt, std::move(level.problems)};
  }
  return {Attempt{std::move(*level.value)}, std::move(level.problems)};
}

bool savedFilm(const PlayRequest& request, const ShotOptions& shot, std::ostream& errors) {
  if (request.tapes.empty()) {
    errors << "a GIF is made from a replay, and this is a level\n";
    return false;
  }
  Attempt attempt{request.level, request.tapes};
  attempt.tapes.resize(shot.loop.value_or(static_cast<int>(request.tapes.size())));
  attempt.time =
      runTapes(Level{attempt.level}, attempt.level.seed, attempt.tapes, {.explain = false})
          .world.tick;
  const auto problem = writeFile(shot.out, filmOf(attempt, {shot.width, shot.height}).finish());
  if (problem) {
    errors << describe(*problem) << '\n';
  }
  return !problem;
}

}  // namespace

ExitStatus takeShot(const std::filesystem::path& source, const ShotOptions& shot,
                    std::ostream& errors) {
  Loaded<Attempt> subject = subjectOfShot(source);
  errors << describe(subject.problems);
  if (!subject.value) {
    return ExitStatus::badInput;
  }
  const std::optional<Problem> brokenPlan = subject.value->brokenPlan;
  if (brokenPlan) {
    errors << describe(*brokenPlan) << '\n';
  }
  const PlayRequest request{.level = std::move(subject.value->level),
                            .tapes = std::move(subject.value->tapes)};
  const int loops = std::max(1, static_cast<int>(request.tapes.size()));
  if (shot.loop > loops) {
    errors << pathText(source) << ": there is no loop " << *shot.loop << "; the last is " << loops
           << '\n';
    return ExitStatus::badInput;
  }

  const ExitStatus status = brokenPlan ? ExitStatus::badInput : ExitStatus::success;
  if (asksForFilm(shot)) {
    return savedFilm(request, shot, errors) ? status : ExitStatus::badInput;
  }

  Canvas canvas({shot.width, shot.height});
  const Controls none;
  Context context(canvas, none, std::nullopt);
  const auto survey = [&](const Timeline& timeline, const Camera& camera) {
    const ClipScope clip(canvas, camera.screen);
    if (shot.grid) {
      drawTileGrid(canvas, camera, timeline.level().map());
    }
    if (shot.paths) {
      drawWaysOfSelves(canvas, camera, timeline);
    }
  };
  for (int frame = 0; frame < shot.frames.value_or(1); ++frame) {
    const std::optional<Ticks> tick =
        shot.frames ? shot.tick.value_or(0_ticks) + shot.every * frame : shot.tick;
    canvas.clear(kClear);
    drawPlayStill(context, request, shot.loop, tick, survey);
    if (const auto problem = writeFile(framePath(shot, frame), pngBytes(canvas.image()))) {
      errors << describe(*problem) << '\n';
      return ExitStatus::badInput;
    }
  }
  return status;
}

}  // namespace yesterself
