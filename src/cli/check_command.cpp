#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <set>
#include <sstream>

#include "cli/check_report.hpp"
#include "cli/commands.hpp"
#include "cli/reporting.hpp"
#include "cli/timekeeper.hpp"
#include "files/disk/disk.hpp"
#include "files/level/level_file.hpp"
#include "files/pack/pack.hpp"
#include "files/pack/pack_contents.hpp"
#include "files/pack/theme_file.hpp"
#include "files/wording.hpp"
#include "verdict/level_trial.hpp"
#include "verdict/test_faults.hpp"

namespace yesterself {
namespace {

bool goesWithALevel(const std::filesystem::path& path) {
  return roleOf(path) == FileRole::solution || roleOf(path) == FileRole::bypass;
}

/// The solutions and bypasses, named or below a folder that is, which no level would run.
Paths orphansAmong(const Paths& named, const Paths& checked) {
  Paths orphans;
  for (const std::filesystem::path& path : named) {
    const Paths files = isFolder(path) ? filesBelow(path).value.value_or(Paths{}) : Paths{path};
    std::ranges::copy_if(files, std::back_inserter(orphans), [](const auto& file) {
      return goesWithALevel(file) && !isFile(levelPathOf(file));
    });
  }
  // A level's name may end in `.JSON`, too.
  std::set<std::filesystem::path> levels;
  for (const std::filesystem::path& file : checked) {
    levels.insert(std::filesystem::path(file).replace_extension(".json"));
  }
  std::erase_if(orphans, [&](const auto& file) { return levels.contains(levelPathOf(file)); });
  return orphans;
}

/// The check of one file, which fills in its report.
class FileCheck {
 public:
  FileCheck(CheckReport& report, Rigour rigour) : report_(report), rigour_(rigour) {}

  /// All that the verdict needs.
  void prove(Timekeeper& time, const std::string& label) {
    const double start = time.now();
    Sliced<Done> work = proof();
    if (!time.run(work, time.limit(), label)) {
      report_.findings.found.push_back(
          {Finding::Kind::outOfTime, report_.file,
           "the time ran out before it was checked; give more --seconds"});
    } else if (trial_) {
      report_.summary = trial_->summary();
      searches_ = trial_->searches();
    }
    if (searches_.empty()) {
      trial_.reset();
    }
    report_.seconds += time.now() - start;
  }

  bool hasSearches() const { return !searches_.empty(); }

  void search(Timekeeper& time, double end, const std::string& label) {
    const double start = time.now();
    std::vector<std::string> cutShort;
    for (std::size_t index = 0; index < searches_.size(); ++index) {
      LevelTrial::Search search = std::move(searches_[index]);
      if (!time.run(search.work, time.endOfShare(end, searches_.size() - index),
                    label + ": " + search.what)) {
        cutShort.push_back(search.what);
      }
    }
    if (!cutShort.empty()) {
      report_.findings.found.push_back(
          {Finding::Kind::searchCutShort, report_.file,
           fmt::format(
               "--seconds cut short {}{}", cutShort.front(),
               cutShort.size() > 1 ? fmt::format(", and {} more", cutShort.size() - 1) : "")});
    }
    report_.summary = trial_->summary();
    report_.seconds += time.now() - start;
  }

 private:
  template <class Value>
  std::optional<Value> noted(Loaded<Value> loaded) {
    report_.findings.problems = std::move(loaded.problems);
    return std::move(loaded.value);
  }

  Sliced<Done> proof() {
    const std::filesystem::path& path = report_.file;
    if (roleOf(path) == FileRole::pack) {
      noted(loadPack(path.parent_path()));
      std::ranges::move(problemsOfTranslations(path.parent_path()),
                        std::back_inserter(report_.findings.problems));
    } else if (roleOf(path) == FileRole::theme) {
      noted(loadTheme(path.parent_path()));
    } else if (roleOf(path) == FileRole::test && rigour_.strict) {
      co_await runTest();
    } else if (std::optional<LevelFile> file = noted(loadLevel(path))) {
      trial_ =
          std::make_unique<LevelTrial>(path, std::move(file->blueprint), rigour_, report_.findings);
      co_await trial_->runReplays();
    }
    co_return Done{};
  }

  Sliced<Done> runTest() {
    if (const std::optional<Replay> test = noted(loadTest(report_.file))) {
      const Verdict verdict = co_await verdictOnTest(*test, report_.file);
      for (const std::string& fault : verdict.faults) {
        report_.findings.found.push_back({Finding::Kind::testFails, report_.file, fault});
      }
      report_.summary = "the test passes";
    }
    co_return Done{};
  }

  CheckReport& report_;
  Rigour rigour_;
  std::unique_ptr<LevelTrial> trial_;
  std::vector<LevelTrial::Search> searches_;
};

/// Every verdict comes before any search, so that searches use only the time that is left over.
void checkAll(std::span<CheckReport> reports, const CheckOptions& options, const Console& console) {
  Timekeeper time{options.seconds, console};
  const auto label = [&](std::size_t index) {
    return fmt::format("{} of {}, {}", index + 1, reports.size(),
                       validUtf8(pathText(reports[index].file.filename())));
  };
  std::vector<FileCheck> checks;
  checks.reserve(reports.size());
  for (std::size_t index = 0; index < reports.size(); ++index) {
    checks.emplace_back(reports[index], options.rigour).prove(time, label(index));
  }
  auto shares = static_cast<std::size_t>(std::ranges::count_if(checks, &FileCheck::hasSearches));
  for (std::size_t index = 0; index < reports.size(); ++index) {
    if (checks[index].hasSearches()) {
      checks[index].search(time, time.endOfShare(time.limit(), shares--), label(index));
    }
    printReport(reports[index], console.out, console.err);
  }
}

}  // namespace

ExitStatus checkCommand(const CheckOptions& options, const Console& console) {
  const bool strict = options.rigour.strict;
  std::vector<FileRole> roles{FileRole::level, FileRole::pack, FileRole::theme};
  if (strict) {
    roles.push_back(FileRole::test);
  }
  std::optional<Paths> files = filesNamed(options.paths, roles, "level", console);
  if (!files) {
    return ExitStatus::badInput;
  }
  // A replay that `levels/*.json` swept up is run with its level, and not by itself.
  if (std::ranges::count(*files, FileRole::level, roleOf) > 0) {
    std::erase_if(*files, goesWithALevel);
  }
  std::vector<CheckReport> reports;
  for (const std::filesystem::path& file : *files) {
    reports.push_back({file, strict});
  }

  // With --json, standard output holds nothing but the one object.
  std::ostringstream unshown;
  const Console lines{options.json ? unshown : console.out, console.err, console.terminal};
  checkAll(reports, options, lines);
  for (const std::filesystem::path& orphan : orphansAmong(options.paths, *files)) {
    reports.push_back({orphan, strict});
    reports.back().findings.found.push_back(
        {Finding::Kind::orphan, orphan,
         fmt::format("there is no level {} beside it, so it is never run",
                     inQuotes(pathText(levelPathOf(orphan).filename())))});
    printReport(reports.back(), lines.out, lines.err);
  }

  if (options.json) {
    console.out << checksJson(reports);
  }
  std::vector<TestReport> tests(reports.size());
  std::ranges::transform(reports, tests.begin(), asTestReport);
  if (options.junit && !saved(*options.junit, junitText(tests), console)) {
    return ExitStatus::badInput;
  }
  ExitStatus status = ExitStatus::success;
  for (const TestReport& test : tests) {
    worsen(status, test.status);
  }
  return status;
}

}  // namespace yesterself
