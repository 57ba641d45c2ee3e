#include <SDL_hints.h>
#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>
#include <ctime>
#include <filesystem>
#include <vector>

#include "game/archive.hpp"
#include "game/play/play_view.hpp"
#include "platform/window.hpp"
#include "support/scenes.hpp"
#include "view/easing.hpp"

namespace yesterself {
namespace {

constexpr float kFrameSeconds = 1.0F / 60;

/// The solution with the most selves and things in it.
Attempt busiestSolution() {
  const auto bustle = [](const Attempt& attempt) {
    return 2 * attempt.tapes.size() + attempt.level.things.size();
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
  hall.map.set({90, 1}, Terrain::core);
  std::erase_if(hall.things, [](const Thing& thing) { return thing.at.y > 16; });
  std::vector<Tape> tapes;
  for (const Ticks start : {0_ticks, 20_ticks, 40_ticks, 60_ticks}) {
    tapes.emplace_back(std::vector<Press>{{Key::right, start, kEachWay},
                                          {Key::left, start + kEachWay, kEachWay + 1_seconds},
                                          {Key::warp, start + kEachWay * 2 + 2_seconds}});
  }
  hall.maxLoops = static_cast<int>(tapes.size());
  return {hall, tapes};
}

/// Milliseconds, one for each frame.
struct FrameTimes {
  std::vector<double> all;
  std::vector<double> still;      ///< Those in which the camera did not move.
  std::vector<double> processor;  ///< Without the time that other programs took.
};

double percentile(std::vector<double> times, std::size_t percent) {
  std::ranges::sort(times);
  return times.at((times.size() - 1) * percent / 100);
}

/// The play screen in a window, watching an attempt's last loop.
class Showing {
 public:
  Showing(const Attempt& attempt, PixelSize size)
      : window_("Yesterself", size), session_(attempt.level, attempt.tapes, true) {
    timeline().finishWork();
    timeline().seek(static_cast<LoopId>(attempt.tapes.size() - 1), 0_ticks);
    timeline().finishWork();
    view_.draw();
  }

  Timeline& timeline() { return session_.timeline(); }

  /// Until the world has stopped and its last effects have played out.
  FrameTimes playOut() {
    FrameTimes times;
    while (session_.overtime() < inSeconds(kEffectSpan) && !session_.waiting()) {
      timeFrame(times);
    }
    return times;
  }

 private:
  void timeFrame(FrameTimes& times) {
    using Milliseconds = std::chrono::duration<double, std::milli>;
    const Vec2 origin = view_.camera().origin();
    const std::clock_t usedBefore = std::clock();
    const auto start = std::chrono::steady_clock::now();
    session_.update(controls_, {}, kFrameSeconds);
    view_.update(kFrameSeconds);
    window_.startFrame();
    view_.draw();
    window_.present();
    times.all.push_back(Milliseconds(std::chrono::steady_clock::now() - start).count());
    times.processor.push_back(1000.0 * static_cast<double>(std::clock() - usedBefore) /
                              CLOCKS_PER_SEC);
    if (view_.camera().origin() == origin) {
      times.still.push_back(times.all.back());
    }
  }

  Window window_;
  Controls controls_;
  Context context_{window_.canvas(), controls_, std::nullopt};
  PlaySession session_;
  PlayView view_{context_, session_, "bench"};
};

/// Times whole frames: the step, the forecast, the picture and its copy to the window. The window
/// is on no display unless `SDL_VIDEODRIVER` names one.
void timeLastLoop(benchmark::State& state, const Attempt& attempt, LoopPhase outcome) {
  SDL_SetHint(SDL_HINT_VIDEODRIVER, "dummy");
  const auto height = static_cast<int>(state.range(0));
  Showing showing(attempt, {height * 16 / 9, height});
  FrameTimes times;
  while (state.KeepRunning()) {
    times = showing.playOut();
  }
  const Timeline& timeline = showing.timeline();
  if (timeline.phase() != outcome || timeline.world().selves.size() != attempt.tapes.size()) {
    state.SkipWithError("the last loop did not end as it should");
    return;
  }
  state.SetLabel(attempt.level.name);
  state.counters["frames"] = static_cast<double>(times.all.size());
  state.counters["median_ms"] = percentile(times.all, 50);
  state.counters["p95_ms"] = percentile(times.all, 95);
  state.counters["p95_still_ms"] = percentile(times.still, 95);
  state.counters["p95_cpu_ms"] = percentile(times.processor, 95);
  state.counters["worst_ms"] = percentile(times.all, 100);
}

void busiestLevel(benchmark::State& state) {
  static const Attempt kBusiest = busiestSolution();
  timeLastLoop(state, kBusiest, LoopPhase::won);
}

void scrollingLevel(benchmark::State& state) {
  timeLastLoop(state, longHall(), LoopPhase::outOfLoops);
}

void atBothSizes(benchmark::internal::Benchmark* frames) {
  frames->ArgName("height")->Arg(720)->Arg(1080)->Iterations(1)->Unit(benchmark::kMillisecond);
}

BENCHMARK(busiestLevel)->Apply(atBothSizes);
BENCHMARK(scrollingLevel)->Apply(atBothSizes);

}  // namespace
}  // namespace yesterself
