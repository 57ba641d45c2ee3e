#include "game/film.hpp"

#include <fmt/chrono.h>

#include <algorithm>
#include <ctime>
#include <memory>

#include "files/saves/save_paths.hpp"
#include "game/menus/demo.hpp"
#include "game/waiting.hpp"
#include "platform/gif.hpp"
#include "platform/system/file_exchange.hpp"
#include "view/palette.hpp"

namespace yesterself {
namespace {

constexpr int kFilmFrameHundredths = 5;
constexpr float kFilmFrameSeconds = kFilmFrameHundredths / 100.0F;
constexpr float kLongestFilm = 15;
constexpr float kFilmTail = 1.2F;  // For the effects of the win.
constexpr int kColourSamples = 8;

/// Shows the demo at `frames` even moments of its `length`, and then at each frame of its tail.
template <class Take>
Sliced<Done> shootFilm(const Attempt& attempt, Canvas& canvas, int frames, Take take) {
  const std::unique_ptr<Demo> demo = co_await Demo::of(attempt);
  const Camera camera = wholeView(demo->level().map(), canvas.bounds());
  const float length = static_cast<float>(attempt.time.count) / kTicksPerSecond;
  for (int frame = 0; frame <= frames + nearestInt(kFilmTail / kFilmFrameSeconds); ++frame) {
    canvas.clear(kInk);
    // What keeps still costs a GIF nothing.
    demo->draw(canvas, {.reducedMotion = true, .reducedFlashing = true}, camera);
    take(frame, canvas);
    co_await kSliceEnd;
    demo->advance(frame < frames ? length / static_cast<float>(frames) : kFilmFrameSeconds);
  }
  co_return Done{};
}

void handOverFilm(Context& context, const std::string& bytes) {
  const std::time_t now = std::time(nullptr);
  const std::string name = fmt::format("yesterself-{:%Y-%m-%d-%H%M%S}.gif", *std::localtime(&now));
  const auto tell = [&context](std::string_view phrase, const std::string& file) {
    context.cue(Cue::saved);
    context.ask(context.text("film.saved"), context.text(phrase, {{"file", file}}),
                {{context.text("common.ok")}});
  };
  if (offerDownload(name, bytes)) {
    tell("film.downloaded", name);
  } else if (const auto folder = context.saves.path(kBundlesFolder)) {
    const std::filesystem::path file = *folder / name;
    context.saves.post([file, bytes](const auto&) { return writeFile(file, bytes); },
                       [&context, tell, file](const std::optional<Problem>& problem) {
                         if (problem) {
                           context.report(context.text("film.not_saved"), {*problem});
                         } else {
                           tell("film.written", pathText(file));
                         }
                       });
  } else {
    context.toasts.show(context.text("saves.no_folder"), Tone::warning);
  }
}

}  // namespace

Sliced<std::string> filmOf(Attempt attempt, PixelSize size) {
  Canvas canvas(size);
  ColourTable colours;
  const auto sample = [&](int frame, const Canvas& drawn) {
    if (frame <= kColourSamples || frame % kColourSamples == kColourSamples / 2) {
      colours.sample(drawn.image());
    }
  };
  co_await shootFilm(attempt, canvas, kColourSamples, sample);

  GifWriter gif(size, std::move(colours));
  const float length = static_cast<float>(attempt.time.count) / kTicksPerSecond;
  const int frames = ceilInt(std::min(length, kLongestFilm) / kFilmFrameSeconds);
  const auto add = [&](int /*frame*/, const Canvas& drawn) {
    gif.add(drawn.image(), kFilmFrameHundredths);
  };
  co_await shootFilm(attempt, canvas, frames, add);
  co_return gif.finish();
}

void saveFilm(Context& context, const Attempt& win) {
  whenDone(context, filmOf(win, kFilmSize),
           [&context](const std::string& bytes) { handOverFilm(context, bytes); });
}

}  // namespace yesterself
