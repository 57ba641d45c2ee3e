#pragma once

#include <filesystem>
#include <optional>
#include <ostream>
#include <span>
#include <string_view>
#include <vector>

#include "cli/command_line.hpp"
#include "files/problem.hpp"
#include "sim/limits.hpp"
#include "sim/tuning.hpp"
#include "verdict/level_trial.hpp"

// The commands that draw nothing. Each has a file of its own.

namespace yesterself {

using Paths = std::vector<std::filesystem::path>;

struct ReplayOptions {
  std::filesystem::path replay;
  std::optional<std::filesystem::path> level;
  std::optional<Ticks> until;
  bool json = false;
  bool trace = false;
  std::optional<std::filesystem::path> out;
};
ExitStatus replayCommand(const ReplayOptions& options, const Console& console);

struct TestOptions {
  Paths paths;
  std::optional<std::filesystem::path> junit;
};
ExitStatus testCommand(const TestOptions& options, const Console& console);

struct CheckOptions {
  Paths paths;
  Rigour rigour;
  std::optional<double> seconds;
  bool json = false;
  std::optional<std::filesystem::path> junit;
};
ExitStatus checkCommand(const CheckOptions& options, const Console& console);

struct SolveOptions {
  std::filesystem::path level;
  int maxLoops = kMaxLoops;
  double seconds = 60;
  std::optional<std::filesystem::path> out;
  bool json = false;
};
ExitStatus solveCommand(const SolveOptions& options, const Console& console);

ExitStatus driveCommand(const std::filesystem::path& path, const Console& console);

ExitStatus schemaCommand(std::string_view kind, const Console& console);

ExitStatus newCommand(const std::filesystem::path& level, const Console& console);

ExitStatus shareCommand(const std::filesystem::path& file, const Console& console);

ExitStatus textCommand(const Paths& packs, const Console& console);

struct PackOptions {
  std::filesystem::path folder;
  std::filesystem::path out;
};
ExitStatus packCommand(const PackOptions& options, const Console& console);

struct TidyOptions {
  Paths paths;
  bool rekey = false;
};
ExitStatus tidyCommand(const TidyOptions& options, const Console& console);

}  // namespace yesterself
