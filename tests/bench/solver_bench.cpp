// The solver on every level of the campaign, as it is and mirrored, on one core.
// YESTERSELF_SOLVER_SECONDS changes the 30 seconds that each gets.
#include <benchmark/benchmark.h>

#include <algorithm>
#include <cstdlib>
#include <ctime>
#include <filesystem>
#include <iostream>
#include <limits>
#include <map>
#include <string>
#include <vector>

#include "files/level/level_file.hpp"
#include "search/solver.hpp"
#include "support/mirror.hpp"

namespace yesterself {
namespace {

constexpr double kNever = std::numeric_limits<double>::infinity();

double processorSeconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

double secondsAllowed() {
  const char* given = std::getenv("YESTERSELF_SOLVER_SECONDS");
  return given != nullptr ? std::strtod(given, nullptr) : 30;
}

/// Returns the seconds until the solver has a win in at most `loops`.
double solve(benchmark::State& state, const Blueprint& blueprint, int loops) {
  const Level level{blueprint};
  const double start = processorSeconds();
  double seconds = kNever;
  while (state.KeepRunning()) {
    Solver solver{level, blueprint.seed};
    const auto won = [&] {
      return !solver.solution().empty() && std::ssize(solver.solution()) <= loops;
    };
    while (solver.work(10'000) && !won() && processorSeconds() - start < secondsAllowed()) {
    }
    seconds = won() ? processorSeconds() - start : kNever;
    state.counters["effort"] = static_cast<double>(solver.progress().effort);
    state.SetLabel(won() ? "won in " + std::to_string(solver.solution().size()) + ", par " +
                               std::to_string(*blueprint.par)
                   : solver.progress().reachedCore ? "NOT WON, but took the core"
                                                   : "NOT WON");
  }
  return seconds;
}

std::vector<std::filesystem::path> campaignLevels() {
  std::vector<std::filesystem::path> paths;
  for (const auto& entry :
       std::filesystem::recursive_directory_iterator{YESTERSELF_SOURCE_DIR "/levels"}) {
    std::filesystem::path path = entry.path();
    if (path.stem().extension() == ".solution") {
      paths.push_back(path.replace_extension().replace_extension(".json"));
    }
  }
  std::ranges::sort(paths);
  return paths;
}

using TimesBySide = std::map<std::string, std::vector<double>>;

/// As `solve --max-loops` hunts for a shortcut.
void registerUnderPar(const std::string& name, Blueprint level) {
  level.maxLoops = *level.par - 1;
  const auto run = [level](benchmark::State& state) { solve(state, level, level.maxLoops); };
  benchmark::RegisterBenchmark(name.c_str(), run)->Iterations(1)->Unit(benchmark::kSecond);
}

void registerLevels(TimesBySide& times) {
  const char* const finale = YESTERSELF_SOURCE_DIR "/levels/6-paradox/08-the-first-second.json";
  registerUnderPar("under-par/6-08-the-first-second", loadLevel(finale).value.value().blueprint);
  for (const std::string side : {"level", "mirrored"}) {
    for (const std::filesystem::path& path : campaignLevels()) {
      const Blueprint drawn = loadLevel(path).value.value().blueprint;
      const Blueprint level = side == "level" ? drawn : mirrored(drawn);
      const std::string name =
          side + '/' + path.parent_path().filename().string() + '/' + path.stem().string();
      const auto run = [&times, side, level](benchmark::State& state) {
        times[side].push_back(solve(state, level, *level.par));
      };
      benchmark::RegisterBenchmark(name.c_str(), run)->Iterations(1)->Unit(benchmark::kSecond);
    }
  }
}

}  // namespace
}  // namespace yesterself

int main(int argc, char** argv) try {
  yesterself::TimesBySide times;
  yesterself::registerLevels(times);
  benchmark::Initialize(&argc, argv);
  benchmark::RunSpecifiedBenchmarks();
  for (auto& [side, seconds] : times) {
    std::ranges::sort(seconds);
    std::cerr << side << ": "
              << std::ssize(seconds) - std::ranges::count(seconds, yesterself::kNever) << " of "
              << seconds.size() << " at par or better, median " << seconds[seconds.size() / 2]
              << " s\n";
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
