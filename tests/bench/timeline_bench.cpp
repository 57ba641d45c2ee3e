#include <benchmark/benchmark.h>

#include <algorithm>
#include <array>
#include <ctime>
#include <memory>
#include <vector>

#include "support/scenes.hpp"
#include "timeline/run.hpp"
#include "timeline/timeline.hpp"

namespace yesterself {
namespace {

constexpr int kBenchSelves = 8;
constexpr Ticks kWalkHome = 10_seconds;

/// Anywhere in it, holding left leads to the pod.
std::shared_ptr<const Level> longRoom() {
  return std::make_shared<const Level>(sketch({"..............................#C",  //
                                               "..............................##",  //
                                               "................................",  //
                                               "..........=====.....=====.......",  //
                                               "................................",  //
                                               "......=====.....=====...........",  //
                                               "P..............................."},
                                              {{Plate{{"a"}}, {12, 6}},
                                               {Lever{{"b"}}, {24, 6}},
                                               {Door{when("a")}, {28, 0}},
                                               {Door{when("b")}, {27, 0}},
                                               {Mover{{{8, 2}}}, {3, 2}}}));
}

/// Runs and jumps without a rest, at about two presses a second, then goes home.
Tape restlessTape(Dice& dice, Ticks length) {
  const Ticks homeward = length - kWalkHome;
  std::vector<Press> presses{{Key::left, homeward, kWalkHome}, {Key::warp, length - 2_ticks}};
  for (Ticks tick; tick + 2_seconds < homeward; tick += presses.back().duration) {
    presses.push_back({dice.oneIn(8) ? Key::use : Key::jump, tick + Ticks{dice.between(0, 9)},
                       Ticks{dice.between(4, 20)}});
    presses.push_back({dice.oneIn(2) ? Key::left : Key::right, tick, Ticks{dice.between(30, 90)}});
  }
  return Tape{presses};
}

std::vector<Tape> restlessTapes(int minutes) {
  Dice dice{1};
  std::vector<Tape> tapes(kBenchSelves);
  std::ranges::generate(tapes, [&] { return restlessTape(dice, 60_seconds * minutes); });
  return tapes;
}

Timeline runThrough(const std::vector<Tape>& tapes) {
  Timeline timeline{longRoom(), 0, tapes};
  timeline.finishWork();
  return timeline;
}

bool everyLoopStands(benchmark::State& state, const Timeline& timeline) {
  const LoopStatus last = timeline.status(LoopId{kBenchSelves - 1});
  const bool stands = last.standing == Standing::stands && !last.failure;
  if (!stands) {
    state.SkipWithError("the eight selves did not all get home");
  }
  return stands;
}

double cpuMillisecondsFor(auto work) {
  const std::clock_t start = std::clock();
  work();
  return static_cast<double>(std::clock() - start) * 1000 / CLOCKS_PER_SEC;
}

/// Eight loops of this many minutes each, run and recorded from nothing.
void recordLoops(benchmark::State& state) {
  const auto tapes = restlessTapes(static_cast<int>(state.range(0)));
  while (state.KeepRunning() && everyLoopStands(state, runThrough(tapes))) {
  }
}
BENCHMARK(recordLoops)->ArgName("minutes")->Arg(6)->Arg(60)->Unit(benchmark::kMillisecond);

/// Seeks at random in all eight loops. Each seek is made three times, from afar, and its best time
/// counts, so that the worst of them is the slowest place and not an interruption.
void seekAnywhere(benchmark::State& state) {
  const int minutes = static_cast<int>(state.range(0));
  const auto tapes = restlessTapes(minutes);
  Timeline timeline = runThrough(tapes);
  everyLoopStands(state, timeline);
  Dice dice{2};
  double worst = 0;
  double total = 0;
  while (state.KeepRunning()) {
    const auto loop = static_cast<LoopId>(dice.between(0, kBenchSelves - 1));
    const Ticks tick{dice.between(0, (60_seconds * minutes).count - 2)};
    std::array<double, 3> times{};
    for (double& time : times) {
      timeline.seek(LoopId{0}, 0_ticks);
      time = cpuMillisecondsFor([&] { timeline.seek(loop, tick); });
    }
    worst = std::max(worst, std::ranges::min(times));
    total += std::ranges::min(times);
  }
  const auto fresh = runTapes(timeline.level(), 0, timeline.tapesSoFar(), {timeline.tick()});
  if (fresh.world != timeline.world()) {
    state.SkipWithError("a seek differs from a fresh run");
  }
  state.counters["worst_ms"] = worst;
  state.counters["mean_ms"] = total / static_cast<double>(state.iterations());
  state.counters["kept_MB"] = static_cast<double>(timeline.bytes()) / 1e6;
}
BENCHMARK(seekAnywhere)->ArgName("minutes")->Arg(6)->Arg(60)->Iterations(2000);

/// One frame: a tick of play, then the whole forecast. A moving live self outdates it every frame.
void forecastAFrame(benchmark::State& state) {
  const auto level = longRoom();
  const auto tapes = restlessTapes(2);
  World world = *loopAfter(*level, 0, std::span{tapes}.first(kBenchSelves - 1));
  TapeDeck deck{*level, tapes};
  Forecast forecast;
  while (state.KeepRunning()) {
    const Key way = world.tick.count % 40 < 20 ? Key::right : Key::left;
    deck.advance(world, state.range(0) == 0 ? Input{} : Input{{way}});
    forecast.follow(*level, tapes, world);
    forecast.extend(*level, tapes, Forecast::kHorizon);
  }
  if (forecast.path(SelfId{0}).back().tick != world.tick + Forecast::kHorizon) {
    state.SkipWithError("the forecast did not reach its horizon");
  }
}
BENCHMARK(forecastAFrame)
    ->ArgName("moving")
    ->Arg(0)
    ->Arg(1)
    ->Iterations(3000)
    ->Unit(benchmark::kMillisecond);

/// All that the timeline does for a frame of play in the eighth loop, but for looking beyond the
/// forecast, which takes whatever time is spare.
void playAFrame(benchmark::State& state) {
  auto tapes = restlessTapes(2);
  tapes.pop_back();
  Timeline timeline = runThrough(tapes);
  timeline.resume();
  while (state.KeepRunning()) {
    timeline.play(Input{{timeline.tick().count % 40 < 20 ? Key::right : Key::left}});
    while (timeline.work() && !timeline.forecast().complete()) {
    }
    benchmark::DoNotOptimize(timeline.lanes());
  }
  if (timeline.world().selves.size() != kBenchSelves ||
      timeline.tick().count != state.iterations()) {
    state.SkipWithError("the eighth self did not play every tick");
  }
}
BENCHMARK(playAFrame)->Iterations(3000)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace yesterself
