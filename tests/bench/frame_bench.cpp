#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <vector>

#include "game/archive.hpp"
#include "game/play/play_view.hpp"
#include "support/scenes.hpp"

namespace yesterself {
namespace {

constexpr float kFrameSeconds = 1.0F / 60;

/// The solution with the most selves and things on screen, of the levels that do not scroll.
Attempt busiestSolution() {
  const auto bustle = [](const Attempt& attempt) {
    const bool scrolls = attempt.level.map.width() > 32 || attempt.level.map.height() > 16;
    return scrolls ? 0 : 2 * attempt.tapes.size() + attempt.level.things.size();
  };
  Attempt busiest;
  for (const auto& entry :
       std::filesystem::recursive_directory_iterator(YESTERSELF_SOURCE_DIR "/levels")) {
    if (entry.path().filename().string().ends_with(".solution.json")) {
      const auto solution = loadAttempt(entry.path()).value;
      busiest = solution && bustle(*solution) > bustle(busiest) ? *solution : busiest;
    }
  }
  return busiest;
}

/// Four selves run to the far end of a hall and back, under tiles and things strewn everywhere.
Attempt longHall() {
  constexpr Ticks kEachWay = 14_seconds;
  Dice dice(1);
  Blueprint hall = randomLevel(dice, {.width = 96, .height = 24, .things = 120, .deadly = false});
  hall.map.set(*hall.map.find(Terrain::pod), Terrain::empty);
  hall.map.set(*hall.map.find(Terrain::core), Terrain::empty);
  for (int x = 0; x < hall.map.width(); ++x) {
    for (int y = 20; y < 24; ++y) {
      hall.map.set({x, y}, y == 20 || y == 23 ? Terrain::wall : Terrain::empty);
    }
  }
  hall.map.set({0, 22}, Terrain::pod);
  hall.map.set({90, 22}, Terrain::core);
  std::erase_if(hall.things, [](const Thing& thing) { return thing.at.y > 16; });
  std::vector<Tape> tapes;
  for (const Ticks start : {0_ticks, 20_ticks, 40_ticks, 60_ticks}) {
    tapes.emplace_back(std::vector<Press>{{Key::right, start, kEachWay},
                                          {Key::left, start + kEachWay, kEachWay + 1_seconds},
                                          {Key::warp, start + kEachWay * 2 + 2_seconds}});
  }
  return {hall, tapes};
}

/// Times all of the play screen's work for each frame of the last loop, but for the copy to the
/// window.
void playFrames(benchmark::State& state, const Attempt& attempt, bool scrolling) {
  const auto height = static_cast<int>(state.range(0));
  Canvas canvas({height * 16 / 9, height});
  const Controls none;
  Context context(canvas, none, std::nullopt);
  PlaySession session(attempt.level, attempt.tapes, true);
  Timeline& timeline = session.timeline();
  const auto lastLoop = static_cast<LoopId>(attempt.tapes.size() - 1);
  const auto startLastLoop = [&] {
    timeline.finishWork();
    timeline.seek(lastLoop, 0_ticks);
    timeline.finishWork();
  };
  startLastLoop();
  PlayView view(context, session, "bench");
  view.draw();

  std::vector<double> times;
  int moved = 0;
  while (state.KeepRunning()) {
    if (timeline.tick() + 2_ticks >= timeline.extent()) {
      startLastLoop();
    }
    const Vec2 origin = view.camera().origin();
    const auto start = std::chrono::steady_clock::now();
    session.update(none, {}, kFrameSeconds);
    view.update(kFrameSeconds);
    view.draw();
    const std::chrono::duration<double, std::milli> taken = std::chrono::steady_clock::now() - start;
    times.push_back(taken.count());
    moved += static_cast<int>(view.camera().origin() != origin);
  }
  if (timeline.loop() != lastLoop || timeline.tick() == 0_ticks ||
      scrolling != (moved > state.iterations() / 2)) {
    state.SkipWithError("the last loop did not play with the camera that was meant");
    return;
  }
  std::ranges::sort(times);
  state.SetLabel(attempt.level.name);
  state.counters["median_ms"] = times[times.size() / 2];
  state.counters["p95_ms"] = times[times.size() * 95 / 100];
  state.counters["worst_ms"] = times.back();
}

void busiestLevel(benchmark::State& state) {
  static const Attempt kBusiest = busiestSolution();
  playFrames(state, kBusiest, false);
}

void scrollingLevel(benchmark::State& state) { playFrames(state, longHall(), true); }

void atBothSizes(benchmark::internal::Benchmark* frames) {
  frames->ArgName("height")->Arg(720)->Arg(1080)->Iterations(900)->Unit(benchmark::kMillisecond);
}

BENCHMARK(busiestLevel)->Apply(atBothSizes);
BENCHMARK(scrollingLevel)->Apply(atBothSizes);

}  // namespace
}  // namespace yesterself
