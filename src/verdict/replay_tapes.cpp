#include "verdict/replay_tapes.hpp"

#include <fmt/format.h>

#include <string>
#include <utility>

#include "files/disk/disk.hpp"
#include "files/wording.hpp"

namespace yesterself {
namespace {

std::string reasonFor(const StepFault& fault, const PlanStep& step) {
  if (fault.cause == StepFault::Cause::aimsIntoWall) {
    return "that tile is wall; name the one that the self stands in, above the floor";
  }
  if (fault.cause == StepFault::Cause::signalNeverChanges) {
    return fmt::format("the signal \"{}\" stays {}", step.term.signal.name,
                       step.term.wanted ? "off" : "on");
  }
  return fault.nearest ? fmt::format("no route found; the nearest that it can get is {},{}",
                                     fault.nearest->x, fault.nearest->y)
                       : "no route found";
}

}  // namespace

std::string stepText(const Replay& replay, StepPlace place) {
  const std::size_t loop = indexOf(place.loop);
  return fmt::format("loop {}, step {} ({})", loop + 1, place.step + 1,
                     inQuotes((*replay.loops[loop].plan)[place.step].text));
}

Problem planProblem(const std::filesystem::path& path, const Replay& replay,
                    const CompiledLoops& compiled) {
  const std::size_t loop = compiled.tapes.size() - 1;
  const PlanFailure& failure = *compiled.failure;
  const PlanStep& step = (*replay.loops[loop].plan)[failure.step];
  return {.file = pathText(path),
          .message = fmt::format("{}, standing at {},{}: {}",
                                 stepText(replay, {static_cast<LoopId>(loop), failure.step}),
                                 failure.at.x, failure.at.y, reasonFor(failure.fault, step))};
}

Loaded<std::vector<Tape>> tapesOf(const Replay& replay, const std::filesystem::path& path) {
  return tapesInSlices(replay, path).finish();
}

Sliced<Loaded<std::vector<Tape>>> tapesInSlices(const Replay& replay,
                                                const std::filesystem::path& path) {
  const Level level{replay.level};
  const std::vector<LoopScript> scripts = scriptsOf(replay);
  CompiledLoops compiled = co_await compileLoopsInSlices(level, replay.level.seed, scripts);
  Loaded<std::vector<Tape>> tapes;
  if (compiled.failure) {
    tapes.problems.push_back(planProblem(path, replay, compiled));
  } else {
    tapes.value = std::move(compiled.tapes);
  }
  co_return tapes;
}

}  // namespace yesterself
