#include <benchmark/benchmark.h>

#include "files/level_file.hpp"
#include "search/solver.hpp"

namespace yesterself {
namespace {

/// The time until the solver has a win at par.
void solve(benchmark::State& state, const std::string& name) {
  const std::filesystem::path folder = YESTERSELF_SOURCE_DIR "/tests/gameplay/levels";
  const Blueprint blueprint = loadLevel(folder / (name + ".json")).value.value().blueprint;
  const Level level{blueprint};
  while (state.KeepRunning()) {
    Solver solver{level, blueprint.seed};
    const auto atPar = [&] { return std::ssize(solver.solution()) == blueprint.par; };
    while (solver.work(10'000) && !atPar()) {
    }
    if (!atPar()) {
      state.SkipWithError("no win at par");
    }
  }
}

BENCHMARK_CAPTURE(solve, twoLoops, "hold-the-door")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(solve, twoLoopsBusyHelper, "airlock")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(solve, threeLoops, "heavy")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(solve, fourLoops, "three-doors")->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace yesterself
