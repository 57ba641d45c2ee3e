#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/reporting.hpp"
#include "files/disk.hpp"
#include "files/level_file.hpp"
#include "files/pack.hpp"
#include "files/result_json.hpp"
#include "files/share_code.hpp"
#include "files/wording.hpp"
#include "search/probes.hpp"
#include "verdict/replay_tapes.hpp"
#include "verdict/test_faults.hpp"

namespace yesterself {
namespace {

/// Holds one level to the replays beside it.
class LevelCheck {
 public:
  LevelCheck(const CheckOptions& options, const Console& console, Blueprint level)
      : options_(options), console_(console), level_(std::move(level)) {}

  ExitStatus run(const std::filesystem::path& path) {
    for (const std::filesystem::path& bypass : bypassPathsOf(path)) {
      checkBypass(bypass);
    }
    const std::filesystem::path solution = solutionPathOf(path);
    const bool solved = isFile(solution);
    if (solved) {
      checkSolution(solution);
    } else if (options_.slack || options_.idle) {
      fail(path, "there is no solution to try; write " + pathText(solution.filename()));
    }
    if (status_ == ExitStatus::success) {
      console_.out << fmt::format(
          "ok   {}: {}{}\n", shownName(path), solved ? "the solution wins" : "no solution yet",
          bypasses_.empty() ? "" : fmt::format(", shortcuts closed: {}", bypasses_.size()));
    }
    return status_;
  }

 private:
  void fail(const std::filesystem::path& path, std::string_view why) {
    console_.out << "FAIL " << shownName(path) << ": " << why << '\n';
    worsen(status_, ExitStatus::failure);
  }

  std::optional<Replay> load(const std::filesystem::path& path) {
    std::optional<Replay> replay = reported(loadReplay(path, level_.blueprint()), console_);
    worsen(status_, replay ? ExitStatus::success : ExitStatus::badInput);
    return replay;
  }

  void checkBypass(const std::filesystem::path& path) {
    if (std::optional<Replay> bypass = load(path)) {
      const Seed seed = bypass->level.seed;
      const auto winsIn = [&](const Level& level) {
        return tapesWin(level, seed, compileLoops(level, seed, scriptsOf(*bypass)).tapes);
      };
      // Under the rules that a player gets, and under those that it names.
      if (winsIn(level_) ||
          (bypass->level.rules != level_.rules() && winsIn(Level{bypass->level}))) {
        fail(path, "this shortcut wins");
      }
      bypasses_.push_back(std::move(*bypass));
    }
  }

  void checkSolution(const std::filesystem::path& path) {
    std::optional<Replay> solution = load(path);
    if (!solution) {
      return;
    }
    std::vector<std::string> faults = faultsOfTest(*solution, path);
    if (faults.empty()) {
      faults = faultsUnderNewestRules(*solution, path);
    }
    solution->level.rules = level_.rules();
    for (const std::string& fault : faults) {
      fail(path, fault);
    }
    if (faults.empty() && options_.slack) {
      checkSlack(path, *solution);
    }
    if (faults.empty() && options_.idle) {
      checkIdle(path, *solution);
    }
  }

  void checkSlack(const std::filesystem::path& path, const Replay& solution) {
    if (std::ranges::none_of(solution.loops,
                             [](const auto& loop) { return loop.plan.has_value(); })) {
      fail(path, "slack is measured on plans, and this has only keys");
      return;
    }
    const Seed seed = solution.level.seed;
    if (const auto late = runWithoutSlack(level_, seed, scriptsOf(solution, Prefer::plans))) {
      fail(path, "no slack: with steps up to a quarter of a second late, " +
                     (late->failure ? planProblem(path, solution, *late).message
                                    : resultSentence(level_, runTapes(level_, seed, late->tapes))));
    }
  }

  void checkIdle(const std::filesystem::path& path, const Replay& solution) {
    std::vector<std::vector<LoopScript>> shortcuts(bypasses_.size());
    std::ranges::transform(bypasses_, shortcuts.begin(),
                           [](const Replay& bypass) { return scriptsOf(bypass); });
    const std::vector<Tape> tapes = *tapesOf(solution, path).value;
    for (const ThingId id : idleThings(level_, solution.level.seed, tapes, shortcuts)) {
      const Thing& thing = level_.thing(id);
      fail(path, fmt::format("things[{}], the {} at {}, is idle: without it the solution still "
                             "wins, and no shortcut was found",
                             indexOf(id), infoOf(thing.kind).type, tileText(thing.at)));
    }
  }

  const CheckOptions& options_;
  const Console& console_;
  Level level_;
  std::vector<Replay> bypasses_;
  ExitStatus status_ = ExitStatus::success;
};

ExitStatus checkFile(const std::filesystem::path& path, const CheckOptions& options,
                     const Console& console) {
  if (roleOf(path) == FileRole::pack) {
    return reported(loadPack(path.parent_path()), console) ? ExitStatus::success
                                                           : ExitStatus::badInput;
  }
  std::optional<LevelFile> file = reported(loadLevel(path), console);
  return file ? LevelCheck{options, console, std::move(file->blueprint)}.run(path)
              : ExitStatus::badInput;
}

/// A replay that `levels/*.json` swept up is run with its level, and not by itself.
bool belongsToALevel(const std::filesystem::path& path, const Paths& files) {
  const bool companion = roleOf(path) == FileRole::solution || roleOf(path) == FileRole::bypass;
  return companion && std::ranges::count(files, FileRole::level, roleOf) > 0;
}

}  // namespace

ExitStatus checkCommand(const CheckOptions& options, const Console& console) {
  const auto files = filesNamed(options.paths, {FileRole::level, FileRole::pack}, "level", console);
  if (!files) {
    return ExitStatus::badInput;
  }
  ExitStatus status = ExitStatus::success;
  for (const std::filesystem::path& file : *files) {
    if (!belongsToALevel(file, *files)) {
      worsen(status, checkFile(file, options, console));
    }
  }
  return status;
}

}  // namespace yesterself
