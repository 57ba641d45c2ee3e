#include "cli/check_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <ostream>

#include "files/json/json_text.hpp"
#include "files/share/share_code.hpp"

namespace yesterself {
namespace {

/// In the order of `ExitStatus`.
constexpr std::array<std::string_view, 3> kStatusNames{"ok", "failed", "broken"};

std::string findingJson(const std::string& file, std::string_view kind, bool failing,
                        const std::string& message) {
  return inlineObject({{"file", jsonString(file)},
                       {"kind", jsonString(kind)},
                       {"severity", jsonString(failing ? "error" : "warning")},
                       {"message", jsonString(message)}});
}

std::string reportJson(const CheckReport& report) {
  JsonItems findings;
  for (const Problem& problem : report.findings.problems) {
    findings.push_back(findingJson(problem.file, "file_problem",
                                   problem.severity == Severity::error, describe(problem)));
  }
  for (const auto& [kind, file, message] : report.findings.found) {
    findings.push_back(
        findingJson(shownName(file), nameOf(kind), fails(kind, report.strict), message));
  }
  return blockObject({{"file", jsonString(shownName(report.file))},
                      {"status", jsonString(kStatusNames[indexOf(statusOf(report))])},
                      {"seconds", fmt::format("{:.3f}", report.seconds)},
                      {"findings", blockList(findings)}});
}

}  // namespace

ExitStatus statusOf(const CheckReport& report) {
  if (hasErrors(report.findings.problems)) {
    return ExitStatus::badInput;
  }
  const auto failing = [&](const Finding& finding) { return fails(finding.kind, report.strict); };
  return std::ranges::any_of(report.findings.found, failing) ? ExitStatus::failure
                                                             : ExitStatus::success;
}

void printReport(const CheckReport& report, std::ostream& out, std::ostream& err) {
  err << describe(report.findings.problems);
  for (const auto& [kind, file, message] : report.findings.found) {
    if (fails(kind, report.strict)) {
      out << "FAIL " << shownName(file) << ": " << message << '\n';
    } else {
      err << shownName(file) << ": warning: " << message << '\n';
    }
  }
  if (statusOf(report) == ExitStatus::success && !report.summary.empty()) {
    out << "ok   " << shownName(report.file) << ": " << report.summary << '\n';
  }
  out.flush();
}

TestReport asTestReport(const CheckReport& report) {
  TestReport test{shownName(report.file), statusOf(report), "", report.seconds};
  for (const auto& [kind, file, message] : report.findings.found) {
    if (fails(kind, report.strict)) {
      test.details += shownName(file) + ": " + message + '\n';
    }
  }
  // The first line is the headline.
  test.details.insert(test.status == ExitStatus::badInput ? 0 : test.details.size(),
                      describe(report.findings.problems));
  return test;
}

std::string checksJson(std::span<const CheckReport> reports) {
  JsonItems results(reports.size());
  std::ranges::transform(reports, results.begin(), reportJson);
  const auto passed = std::ranges::count(reports, ExitStatus::success, statusOf);
  return jsonFile({{"ok", jsonFlag(passed == std::ssize(reports))},
                   {"passed", std::to_string(passed)},
                   {"failed", std::to_string(std::ssize(reports) - passed)},
                   {"results", blockList(results)}});
}

}  // namespace yesterself
