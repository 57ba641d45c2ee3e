#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "files/replay/replay_file.hpp"
#include "search/plan.hpp"
#include "verdict/finding.hpp"

namespace yesterself {

/// What is asked of a level, beyond that its solution wins and its bypasses do not.
struct Rigour {
  bool strict = false;
  bool slack = false;
  bool idle = false;
};

/// Holds one level to the replays beside it. What it finds is added to `findings` at once, so any
/// of its work may be given up half done.
class LevelTrial {
 public:
  /// A look for faults, which proves nothing when it finds none.
  struct Search {
    std::string what;  ///< Such as "the search for a win under par".
    Sliced<Done> work;
  };

  LevelTrial(std::filesystem::path path, Blueprint level, Rigour rigour, Findings& findings);

  /// The part without which there is no verdict.
  Sliced<Done> runReplays();
  /// The same for one solution or bypass, by its name, whose text need not be on disk.
  Sliced<Done> run(std::filesystem::path path, Loaded<Replay> replay);
  /// In how many loops the solution won, or 0 if it did not pass.
  std::size_t loopsOfWin() const { return win_.size(); }
  /// After that, these are worth as much time as there is.
  std::vector<Search> searches();

  /// "the solution wins, shortcuts closed: 2"
  std::string summary() const;

 private:
  struct Bypass {
    std::filesystem::path path;
    Replay replay;
    CompiledLoops compiled;
    bool closed = false;
  };

  void report(Finding::Kind kind, const std::filesystem::path& file, std::string message);
  Sliced<Done> runBypass(Bypass& bypass);
  Sliced<Done> runSolution(Replay solution);
  Sliced<Done> tryPlans(const Replay& solution, const CompiledLoops& played);
  Sliced<Done> trySlack(const Replay& solution);
  Sliced<std::string> failureOf(const Replay& replay, const CompiledLoops& compiled) const;
  Sliced<Done> sweep(Bypass& bypass, std::int64_t effort);
  Sliced<Done> seekUnderPar(int par);
  Sliced<Done> tryWithout(ThingId id);

  std::filesystem::path path_;
  std::filesystem::path solutionPath_;
  Level level_;
  Rigour rigour_;
  Findings& findings_;
  std::vector<Bypass> bypasses_;
  std::vector<Tape> win_;  ///< Empty unless the solution passes.
  Seed winSeed_ = 0;
};

}  // namespace yesterself
