#pragma once

#include <span>
#include <string>

#include "cli/command_line.hpp"

namespace yesterself {

struct TestReport {
  std::string name;
  ExitStatus status = ExitStatus::success;
  std::string details;  ///< A line for each fault.
  double seconds = 0;
};

std::string junitText(std::span<const TestReport> reports);

}  // namespace yesterself
