#include <chrono>

#include "cli/commands.hpp"
#include "cli/junit.hpp"
#include "cli/reporting.hpp"
#include "files/disk/disk.hpp"
#include "files/share/share_code.hpp"
#include "verdict/test_faults.hpp"

namespace yesterself {
namespace {

TestReport runTestFile(const std::filesystem::path& path) {
  TestReport report{.name = shownName(path)};
  const Loaded<Replay> replay = loadTest(path);
  if (!replay.value) {
    report.status = ExitStatus::badInput;
    report.details = describe(replay.problems);
    return report;
  }
  for (const std::string& fault : faultsOfTest(*replay.value, path)) {
    report.status = ExitStatus::failure;
    report.details += "  " + fault + '\n';
  }
  if (report.status == ExitStatus::failure) {
    report.details += describe(replay.problems);  // A warning may be the cause.
  }
  return report;
}

}  // namespace

ExitStatus testCommand(const TestOptions& options, const Console& console) {
  const auto files = filesNamed(options.paths, {FileRole::test, FileRole::solution},
                                "*.test.json or *.solution.json", console);
  if (!files) {
    return ExitStatus::badInput;
  }
  ExitStatus status = ExitStatus::success;
  std::vector<TestReport> reports;
  for (const std::filesystem::path& file : *files) {
    const auto start = std::chrono::steady_clock::now();
    TestReport& report = reports.emplace_back(runTestFile(file));
    report.seconds =
        std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    console.out << (report.status == ExitStatus::success ? "ok   " : "FAIL ") << report.name
                << '\n';
    (report.status == ExitStatus::badInput ? console.err : console.out) << report.details;
    worsen(status, report.status);
  }
  const auto passed = std::ranges::count(reports, ExitStatus::success, &TestReport::status);
  console.out << passed << " passed, " << std::ssize(reports) - passed << " failed\n";
  if (options.junit && !saved(*options.junit, junitText(reports), console)) {
    return ExitStatus::badInput;
  }
  return status;
}

}  // namespace yesterself
