#include <SDL.h>
#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>
#include <ctime>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "frame_scenes.hpp"
#include "game/play/play_view.hpp"
#include "platform/gpu/gpu_painter.hpp"
#include "platform/platform_error.hpp"
#include "platform/window.hpp"
#include "view/easing.hpp"

namespace yesterself {
namespace {

constexpr float kFrameSeconds = 1.0F / 60;

struct Subject {
  Attempt (*attempt)();
  LoopPhase outcome;
};

constexpr Subject kBusiest{busiestSolution, LoopPhase::won};
constexpr Subject kHall{longHall, LoopPhase::outOfLoops};

double percentile(std::vector<double> values, std::size_t percent) {
  std::ranges::sort(values);
  return values.at((values.size() - 1) * percent / 100);
}

/// This thread's time on the processor, which leaves out other programs and a driver's threads.
double millisecondsFor(const std::function<void()>& work) {
  const auto now = [] {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
  };
  const auto start = now();
  work();
  return std::chrono::duration<double, std::milli>(now() - start).count();
}

PixelSize sizeFor(const benchmark::State& state) {
  const auto height = static_cast<int>(state.range(0));
  return {height * 16 / 9, height};
}

/// The play screen, watching an attempt's last loop.
class Showing {
 public:
  Showing(const Attempt& attempt, Canvas& canvas)
      : context_(canvas, controls_, std::nullopt), session_(attempt.level, attempt.tapes, true) {
    Timeline& timeline = session_.timeline();
    timeline.finishWork();
    timeline.seek(static_cast<LoopId>(attempt.tapes.size() - 1), 0_ticks);
    timeline.finishWork();
  }

  /// Until the world has stopped and its last effects have played out.
  bool going() const { return session_.overtime() < inSeconds(kEffectSpan) && !session_.waiting(); }
  bool endedAs(LoopPhase outcome) { return session_.timeline().phase() == outcome; }
  PlayView& view() { return view_; }

  void update() {
    session_.update(controls_, {}, kFrameSeconds);
    view_.update(kFrameSeconds);
  }

  void draw() {
    context_.canvas.clear(kClear);
    context_.canvas.art().startFrame();
    view_.arrange();
    view_.draw();
  }

 private:
  Controls controls_;
  Context context_;
  PlaySession session_;
  PlayView view_{context_, session_, "bench"};
};

void reportTimes(benchmark::State& state, const std::vector<double>& times) {
  state.counters["median_ms"] = percentile(times, 50);
  state.counters["p95_ms"] = percentile(times, 95);
  state.counters["worst_ms"] = percentile(times, 100);
}

/// Whole frames with no card: the step, the forecast, the picture and its way to the window, which
/// is on no display.
void software(benchmark::State& state, const Subject& subject) {
  SDL_SetHintWithPriority("SDL_VIDEODRIVER", "dummy", SDL_HINT_OVERRIDE);
  Window window("Yesterself", sizeFor(state));
  window.choose(Renderer::software);
  Showing showing(subject.attempt(), window.canvas());
  showing.draw();
  std::vector<double> times;
  std::vector<double> rows;
  while (state.KeepRunning()) {
    while (showing.going()) {
      rows.push_back(window.canvas().size().height);
      times.push_back(millisecondsFor([&] {
        showing.update();
        showing.draw();
        window.present();
      }));
    }
  }
  reportTimes(state, times);
  state.counters["fewest_rows"] = percentile(rows, 0);
  if (!showing.endedAs(subject.outcome)) {
    state.SkipWithError("the last loop did not end as it should");
  }
}

/// A card whose window is tiny. It is given every triangle of a large frame, but has almost no
/// pixels to fill, so that an emulated card will do.
class Keyhole {
 public:
  explicit Keyhole(PixelSize size) : canvas(size) {
    SDL_SetHintWithPriority("SDL_VIDEODRIVER", "", SDL_HINT_OVERRIDE);
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SDL_InitSubSystem(SDL_INIT_VIDEO);
    window_ = SDL_CreateWindow("", 0, 0, 16, 16, SDL_WINDOW_HIDDEN);
  }
  ~Keyhole() {
    painter_.reset();
    card_.reset();
    SDL_DestroyWindow(window_);
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
  }
  Keyhole(const Keyhole&) = delete;
  Keyhole& operator=(const Keyhole&) = delete;

  /// False if there is no card.
  bool start() {
    try {
      painter_.emplace(card_.emplace(window_));
    } catch (const PlatformError&) {
      return false;
    }
    return true;
  }

  /// The time is that of describing the frame, making its triangles and handing them to SDL.
  double timeFrame(Showing& showing) {
    showing.update();
    const double taken = millisecondsFor([&] {
      showing.draw();
      painter_->paint(canvas.list());
    });
    SDL_RenderFlush(card_->renderer());
    return taken;
  }
  FrameCost cost() const { return painter_->cost(); }

  Canvas canvas;

 private:
  SDL_Window* window_ = nullptr;
  std::optional<Card> card_;
  std::optional<GpuPainter> painter_;
};

constexpr const char* kNoCard = "no graphics card, real or emulated: try xvfb-run";

/// Plays the loop twice. The first time, each picture is painted and uploaded as it first shows.
/// The second time, every frame is a steady one.
void card(benchmark::State& state, const Subject& subject) {
  Keyhole keyhole(sizeFor(state));
  if (!keyhole.start()) {
    state.SkipWithError(kNoCard);
    return;
  }
  const Attempt attempt = subject.attempt();
  std::vector<double> times;
  FrameCost most;
  int framesUploading = 0;
  while (state.KeepRunning()) {
    for (Showing first(attempt, keyhole.canvas); first.going();) {
      times.push_back(keyhole.timeFrame(first));
      framesUploading += keyhole.cost().uploads > 0 ? 1 : 0;
    }
    Showing again(attempt, keyhole.canvas);
    while (again.going()) {
      keyhole.timeFrame(again);
      const FrameCost cost = keyhole.cost();
      most = {std::max(most.drawCalls, cost.drawCalls), std::max(most.uploads, cost.uploads),
              std::max(most.overdraw, cost.overdraw)};
    }
    if (!again.endedAs(subject.outcome)) {
      state.SkipWithError("the last loop did not end as it should");
      return;
    }
  }
  state.counters["frames"] = static_cast<double>(times.size());
  state.counters["first_ms"] = times.front();
  reportTimes(state, {times.begin() + 1, times.end()});
  state.counters["frames_with_new_art"] = framesUploading;
  state.counters["most_steady_uploads"] = most.uploads;
  state.counters["most_draw_calls"] = most.drawCalls;
  state.counters["most_overdraw"] = most.overdraw;
}

/// From close up to the whole hall and back, until the art is sharp again.
void cardZoom(benchmark::State& state) {
  constexpr int kFramesEachWay = 90;
  Keyhole keyhole(sizeFor(state));
  if (!keyhole.start()) {
    state.SkipWithError(kNoCard);
    return;
  }
  Showing showing(longHall(), keyhole.canvas);
  keyhole.timeFrame(showing);
  std::vector<double> times;
  while (state.KeepRunning()) {
    for (int frame = 0; frame < 2 * kFramesEachWay; ++frame) {
      if (frame % kFramesEachWay == 0) {
        showing.view().toggleWholeView();
      }
      times.push_back(keyhole.timeFrame(showing));
    }
  }
  reportTimes(state, times);
}

template <int... Heights>
void atHeights(benchmark::internal::Benchmark* frames) {
  (frames->Arg(Heights), ...);
  frames->ArgName("height")->Iterations(1)->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(card, busiest, kBusiest)->Apply(atHeights<720, 2160>);
BENCHMARK_CAPTURE(card, hall, kHall)->Apply(atHeights<720, 2160>);
BENCHMARK(cardZoom)->Apply(atHeights<720, 2160>);
BENCHMARK_CAPTURE(software, busiest, kBusiest)->Apply(atHeights<720, 1080>);
BENCHMARK_CAPTURE(software, hall, kHall)->Apply(atHeights<720, 1080, 2160>);

}  // namespace
}  // namespace yesterself
