#pragma once

#include <filesystem>
#include <span>
#include <string>

#include "cli/command_line.hpp"
#include "cli/junit.hpp"
#include "verdict/finding.hpp"

namespace yesterself {

/// How the check of one file went, with those that belong to it.
struct CheckReport {
  std::filesystem::path file;
  bool strict = false;
  Findings findings;
  std::string summary;  ///< What to say if it passes. Empty for nothing.
  double seconds = 0;
};

ExitStatus statusOf(const CheckReport& report);

/// Failures or the summary go to `out`, and errors and warnings to `err`.
void printReport(const CheckReport& report, std::ostream& out, std::ostream& err);

TestReport asTestReport(const CheckReport& report);

std::string checksJson(std::span<const CheckReport> reports);

}  // namespace yesterself
