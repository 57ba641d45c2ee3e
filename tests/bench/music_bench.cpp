// What a piece costs to make ready, to keep and to play.

#include <benchmark/benchmark.h>

#include <memory>
#include <string>
#include <vector>

#include "audio/sound_library.hpp"
#include "audio/source_line.hpp"
#include "audio/turntable.hpp"
#include "platform/devices/speaker.hpp"
#include "platform/system/paths.hpp"

namespace yesterself {
namespace {

Piece pieceNamed(const std::string& name) {
  const std::filesystem::path assets = dataFolder() / "assets";
  return pieceFrom(readBytes(assets / "music" / name), name, loadSoundLibrary(assets).instruments)
      .finish();
}

void renderPiece(benchmark::State& state, const char* name) {
  while (state.KeepRunning()) {
    double bytes = 0;
    for (const Recording& recording : pieceNamed(name).recordings) {
      bytes += static_cast<double>(recording.size() * sizeof(recording[0]));
    }
    state.counters["MB"] = bytes / 1e6;
  }
}
BENCHMARK_CAPTURE(renderPiece, town, "town.score")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(renderPiece, stillness, "stillness.score")->Unit(benchmark::kMillisecond);

void playASecondWithPastSelves(benchmark::State& state) {
  Turntable turntable;
  turntable.put(std::make_shared<const Piece>(pieceNamed("town.score")));
  turntable.setPastSelves(static_cast<int>(state.range(0)));
  std::vector<float> stereo(std::size_t{2} * Speaker::kSampleRate);
  while (state.KeepRunning()) {
    turntable.mixInto(stereo);
  }
}
BENCHMARK(playASecondWithPastSelves)->Arg(2)->Arg(15)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace yesterself
