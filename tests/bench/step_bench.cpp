#include <benchmark/benchmark.h>

#include <algorithm>
#include <ctime>

#include "bench/chipmunk_room.hpp"
#include "bench/step_scene.hpp"

namespace yesterself {
namespace {

double cpuSecondsFor(auto work) {
  const std::clock_t start = std::clock();
  work();
  return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

World playScene(const StepScene& scene, Events* events = nullptr) {
  World world = scene.start;
  for (Ticks tick; tick < StepScene::kLength; ++tick) {
    step(scene.level, world, scene.inputsAt(tick), events);
  }
  return world;
}

bool ranToTheEndAndJumped(const StepScene& scene) {
  Events events;
  return playScene(scene, &events).tick == StepScene::kLength &&
         std::ranges::count(events, EventKind::jumped, &Event::kind) > 200;
}

double nanosecondsATick(double seconds, const benchmark::State& state) {
  return seconds * 1e9 / StepScene::kLength.count / static_cast<double>(state.iterations());
}

/// The two take turns, so that both meet the same state of the machine.
void stepAgainstChipmunk(benchmark::State& state) {
  const StepScene scene = busyRoom(static_cast<int>(state.range(0)));
  double ours = 0;
  double theirs = 0;
  bool sound = ranToTheEndAndJumped(scene);
  while (state.KeepRunning()) {
    ours += cpuSecondsFor([&] { benchmark::DoNotOptimize(playScene(scene)); });
    ChipmunkRoom room{scene};
    theirs += cpuSecondsFor([&] {
      for (Ticks tick; tick < StepScene::kLength; ++tick) {
        room.step(scene.inputsAt(tick));
      }
    });
    sound = sound && room.allInside(scene.level.map()) && room.jumps() > 200;
  }
  if (!sound) {
    state.SkipWithError("the selves did not run and jump about the room");
  }
  state.counters["step_ns"] = nanosecondsATick(ours, state);
  state.counters["chipmunk_ns"] = nanosecondsATick(theirs, state);
  state.counters["times_as_fast"] = theirs / ours;
}
BENCHMARK(stepAgainstChipmunk)->ArgName("crates")->Arg(0)->Arg(8)->Unit(benchmark::kMillisecond);

void stepAtTheLimits(benchmark::State& state) {
  const StepScene scene = largestLevel(static_cast<int>(state.range(0)));
  double seconds = 0;
  while (state.KeepRunning()) {
    seconds += cpuSecondsFor([&] { benchmark::DoNotOptimize(playScene(scene)); });
  }
  if (!ranToTheEndAndJumped(scene)) {
    state.SkipWithError("the selves did not run and jump to the end");
  }
  state.counters["step_ns"] = nanosecondsATick(seconds, state);
  state.counters["times_real_time"] = 1e9 / kTicksPerSecond / nanosecondsATick(seconds, state);
}
BENCHMARK(stepAtTheLimits)
    ->ArgName("things")
    ->RangeMultiplier(2)
    ->Range(64, 512)
    ->Unit(benchmark::kMillisecond);

void stepOfACostlyKind(benchmark::State& state, StepScene (*sceneOf)(int)) {
  const StepScene scene = sceneOf(static_cast<int>(state.range(0)));
  double seconds = 0;
  World world;
  while (state.KeepRunning()) {
    seconds += cpuSecondsFor([&] { world = playScene(scene); });
  }
  if (world.tick != StepScene::kLength) {
    state.SkipWithError("the scene did not run to its end");
  }
  state.counters["step_ns"] = nanosecondsATick(seconds, state);
}
BENCHMARK_CAPTURE(stepOfACostlyKind, tower, towerOnAMover)->Arg(25)->Arg(250);
BENCHMARK_CAPTURE(stepOfACostlyKind, belts, cratesOnBelts)->Arg(50)->Arg(500);
BENCHMARK_CAPTURE(stepOfACostlyKind, cannons, slowCannons)->Arg(51)->Arg(512);

}  // namespace
}  // namespace yesterself
